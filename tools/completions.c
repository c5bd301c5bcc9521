#include "completions.h"

#include <stdio.h>
#include <string.h>

#include "cli/command.h"

static void write_names(cli_names *names)
{
    for (int i = 0; names(i); i++)
        printf("%s%s", i > 0 ? " " : "", names(i));
}

/* Without what would end a quotation or a description in some shell. */
static nonet_phrase plain(const char *text)
{
    nonet_phrase kept = {""};
    for (; *text; text++)
        nonet_phrase_add(&kept, "%.*s", !strchr("'\"[]:", *text), text);
    return kept;
}

static nonet_set options_of(const cli_command *command)
{
    return command->options | nonet_bit(CLI_HELP);
}

static bool takes_files(const cli_command *command)
{
    return strstr(command->operands, "INPUT") != NULL;
}

/* What its operand is one of, or NULL. */
static cli_names *operand_names(const cli_command *command)
{
    return strstr(command->operands, "ID") ? cli_options[CLI_TECHNIQUE].choice : NULL;
}

void write_bash(void)
{
    puts("_nonet() {\n    local current=${COMP_WORDS[COMP_CWORD]} words\n    case "
         "${COMP_WORDS[COMP_CWORD-1]} in");
    for (const cli_option *option = cli_options; option < cli_options + CLI_OPTION_COUNT;
         option++) {
        if (!option->choice)
            continue;
        printf("    --%s) words='", option->name);
        write_names(option->choice);
        puts("' ;;");
    }
    fputs("    *) case $COMP_CWORD:${COMP_WORDS[1]} in\n        1:*) words='--help --version ",
          stdout);
    write_names(cli_command_name);
    puts("' ;;");
    const cli_command *command;
    for (int i = 0; (command = cli_command_at(i)); i++) {
        printf("        *:%s) %swords='", command->name,
               takes_files(command) ? "[[ $current == -* ]] && " : "");
        FOR_EACH_BIT (id, options_of(command))
            printf("--%s ", cli_options[id].name);
        if (operand_names(command))
            write_names(operand_names(command));
        puts("' ;;");
    }
    puts("        esac ;;\n    esac\n    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- "
         "\"$current\")\n}\n"
         "complete -o default -F _nonet nonet");
}

static void write_zsh_option(int id)
{
    const cli_option *option = &cli_options[id];
    printf(" \\\n    '--%s%s[%s]", option->name, option->argument ? "=" : "",
           plain(cli_describe(option).text).text);
    if (option->argument)
        printf(":%s:%s", option->argument,
               option->choice     ? "("
               : id == CLI_OUTPUT ? "_files"
                                  : " ");
    if (option->choice)
        write_names(option->choice);
    fputs(option->choice ? ")'" : "'", stdout);
}

void write_zsh(void)
{
    const cli_command *command;
    puts("#compdef nonet\nif (( CURRENT == 2 )); then\n  local -a subcommands=(");
    for (int i = 0; (command = cli_command_at(i)); i++)
        printf("    '%s:%s'\n", command->name, plain(command->summary).text);
    puts("  )\n  _describe command subcommands || _files\n  return\nfi\nshift words\n(( CURRENT-- "
         "))\ncase $words[1] in");
    for (int i = 0; (command = cli_command_at(i)); i++) {
        printf("  %s) _arguments%s", command->name,
               takes_files(command) ? " '*:puzzle:_files'" : "");
        if (operand_names(command)) {
            fputs(" ':technique:(", stdout);
            write_names(operand_names(command));
            fputs(")'", stdout);
        }
        FOR_EACH_BIT (id, options_of(command))
            write_zsh_option(id);
        puts(" ;;");
    }
    puts("esac");
}

static void write_fish_choices(cli_names *names)
{
    fputs(names ? " -x -a '" : "", stdout);
    if (names)
        write_names(names);
    puts(names ? "'" : "");
}

void write_fish(void)
{
    puts("complete -c nonet -n __fish_use_subcommand -l version");
    const cli_command *command;
    for (int i = 0; (command = cli_command_at(i)); i++) {
        nonet_phrase within =
            nonet_phrase_of("complete -c nonet -n '__fish_seen_subcommand_from %s'", command->name);
        printf("complete -c nonet -n __fish_use_subcommand -a %s -d '%s'\n", command->name,
               plain(command->summary).text);
        printf("%s%s", within.text, takes_files(command) ? " -F" : " -f");
        write_fish_choices(operand_names(command));
        FOR_EACH_BIT (id, options_of(command)) {
            const cli_option *option = &cli_options[id];
            printf("%s -l %s%s -d '%s'", within.text, option->name, option->argument ? " -r" : "",
                   plain(cli_describe(option).text).text);
            write_fish_choices(option->choice);
        }
    }
}
