#include "cli/options.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/generate.h"
#include "core/hint/technique.h"
#include "core/text/writer.h"
#include "io/complain.h"

static const char *level_choice(int index)
{
    return index < NONET_LEVEL_COUNT ? nonet_level_name((nonet_level)index) : NULL;
}

static const char *technique_choice(int index)
{
    const nonet_technique *technique = nonet_technique_at(index);
    return technique ? technique->id : NULL;
}

static const char *symmetry_choice(int index)
{
    return index < NONET_SYMMETRY_COUNT ? nonet_symmetry_name((nonet_symmetry)index) : NULL;
}

static const char *format_choice(int index)
{
    return index < NONET_FORMAT_COUNT ? nonet_format_name((nonet_format)index) : NULL;
}

const cli_option cli_options[CLI_OPTION_COUNT] = {
    [CLI_NUMBER] = {"number", "N", "how many puzzles (default 1)", .least = 1, .most = INT64_MAX,
                    .preset = 1, .letter = 'n'},
    [CLI_LEVEL] = {"level", "L", NULL, level_choice, .preset = NONET_EASY},
    [CLI_TECHNIQUE] = {"technique", "ID", "a technique from 'nonet techniques', such as x-wing",
                       technique_choice},
    [CLI_SYMMETRY] = {"symmetry", "S", NULL, symmetry_choice},
    [CLI_SEED] = {"seed", "S", "a whole number; the same one gives the same puzzles",
                  .most = UINT64_MAX},
    [CLI_DAILY] = {"daily", NULL, "today's puzzle, the same for everyone"},
    [CLI_FORMAT] = {"format", "F", NULL, format_choice},
    [CLI_FIRST] = {"first", NULL, "give any one solution, without proving it the only one"},
    [CLI_LIMIT] = {"limit", "N", "stop counting here (default 1000000)", .least = 1,
                   .most = INT64_MAX, .preset = 1000000},
    [CLI_ALL] = {"all", NULL, "every step that the position offers, not just the best"},
    [CLI_JSON] = {"json", NULL, "one line of JSON for each answer"},
    [CLI_HELP] = {"help", NULL, "show this help, or that of a command", .letter = 'h'},
    [CLI_VERSION] = {"version", NULL, "show the version"},
};

nonet_phrase cli_choices(const cli_option *option)
{
    int count = 0;
    while (option->choice(count))
        count++;
    nonet_phrase list = {""};
    for (int i = 0; i < count; i++)
        nonet_phrase_add_item(&list, option->choice(i), i, count, "or");
    return list;
}

static bool parse_choice(const cli_option *option, const char *text, uint64_t *value)
{
    for (int i = 0; option->choice(i); i++) {
        if (strcmp(option->choice(i), text) == 0) {
            *value = (uint64_t)i;
            return true;
        }
    }
    io_complain("--%s takes %s, not '%s'", option->name,
                option->summary ? option->summary : cli_choices(option).text, text);
    return false;
}

static bool parse_number(const cli_option *option, const char *text, uint64_t *value)
{
    bool all_digits = text[0] != '\0' && text[strspn(text, "0123456789")] == '\0';
    errno = 0;
    *value = strtoull(text, NULL, 10);
    if (all_digits && errno == 0 && *value >= option->least && *value <= option->most)
        return true;
    io_complain("--%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", option->name,
                option->least, option->most, text);
    return false;
}

/* getopt_long returns an option's letter if it has one, else its id plus this. */
enum {
    LONG_ONLY = 256
};

static int code_of(int id)
{
    return cli_options[id].letter ? cli_options[id].letter : LONG_ONLY + id;
}

static bool take_option(int code, const char *spelling, cli_request *request)
{
    for (int id = 0; id < CLI_OPTION_COUNT; id++) {
        const cli_option *option = &cli_options[id];
        if (code != code_of(id))
            continue;
        request->given |= nonet_bit(id);
        if (!option->argument)
            return true;
        return (option->choice ? parse_choice : parse_number)(option, optarg, &request->values[id]);
    }
    if (code == ':')
        io_complain("%s needs a value", spelling);
    else if (optopt > 0 && optopt < LONG_ONLY)
        io_complain("unknown option '-%c'; see 'nonet --help'", optopt);
    else
        io_complain("unknown option '%s'; see 'nonet --help'", spelling);
    return false;
}

bool cli_parse(int argc, char **argv, cli_request *request)
{
    struct option long_options[CLI_OPTION_COUNT + 1] = {{0}};
    nonet_phrase letters = {":"};
    for (int id = 0; id < CLI_OPTION_COUNT; id++) {
        const cli_option *option = &cli_options[id];
        request->values[id] = option->preset;
        long_options[id] = (struct option){
            option->name, option->argument ? required_argument : no_argument, NULL, code_of(id)};
        if (option->letter)
            nonet_phrase_add(&letters, "%c%s", option->letter, option->argument ? ":" : "");
    }

    int code;
    while ((code = getopt_long(argc, argv, letters.text, long_options, NULL)) != -1) {
        if (!take_option(code, argv[optind - 1], request))
            return false;
    }
    request->operands = argv + optind;
    request->operand_count = argc - optind;
    return true;
}
