#include "cli/help.h"

#include <stdio.h>

static void print_options(nonet_set options)
{
    if (options)
        puts("\nOptions:");
    FOR_EACH_BIT (id, options) {
        const cli_option *option = &cli_options[id];
        printf("  %s%-*s %s\n", option->letter ? "" : "    ", option->letter ? 22 : 18,
               cli_spelling(option).text, cli_describe(option).text);
    }
}

static void print_overview(void)
{
    puts("Nonet is a Sudoku game, tutor and solver.\n\n"
         "Usage: nonet                 resume the last game, or start a new one\n"
         "       nonet INPUT           play that puzzle\n"
         "       nonet COMMAND [OPTION...] [INPUT...]\n\n"
         "Commands:");
    const cli_command *command;
    for (int i = 0; (command = cli_command_at(i)); i++)
        printf("  %-22s %s\n", nonet_phrase_of("%s %s", command->name, command->operands).text,
               command->summary);
    print_options(nonet_bit(CLI_OPTION_COUNT) - 1);
    puts("\n" CLI_ABOUT_INPUT "\n\nExit status: " CLI_ABOUT_STATUS);
}

void cli_print_help(const cli_command *command)
{
    if (!command) {
        print_overview();
        return;
    }
    printf("Usage: nonet %s%s %s\n%s.\n", command->name, command->options ? " [OPTION...]" : "",
           command->operands, command->summary);
    print_options(command->options);
}
