#include "cli/arguments.h"

#include <getopt.h>
#include <string.h>
#include <unistd.h>

#include "io/complain.h"

static bool take_value(int id, const char *text, cli_request *request)
{
    const cli_option *option = &cli_options[id];
    request->texts[id] = text;
    nonet_phrase wanted =
        option->parse ? option->parse(option, text, &request->values[id]) : (nonet_phrase){""};
    const char *closest = NULL;
    if (option->choice) {
        int index = cli_choice_named(option->choice, text);
        request->values[id] = (uint64_t)index;
        if (index < 0)
            wanted = id == CLI_TECHNIQUE ? cli_describe(option) : cli_choices(option);
        closest = strlen(text) > 2 ? cli_closest(option->choice, text) : NULL;
    }
    if (wanted.text[0])
        io_complain("--%s takes %s, not '%s'%s", option->name, wanted.text, text,
                    closest ? nonet_phrase_of("; did you mean '%s'?", closest).text : "");
    return !wanted.text[0];
}

/* getopt_long returns an option's letter if it has one, else its id plus this. */
enum {
    LONG_ONLY = 256
};

static int code_of(int id)
{
    return cli_options[id].letter ? cli_options[id].letter : LONG_ONLY + id;
}

static const char *option_name(int id)
{
    return id < CLI_OPTION_COUNT ? cli_options[id].name : NULL;
}

static bool takes_value(const char *name)
{
    int id = cli_choice_named(option_name, name);
    return id >= 0 && cli_options[id].argument;
}

static bool take_option(int code, const char *spelling, cli_request *request)
{
    for (int id = 0; id < CLI_OPTION_COUNT; id++) {
        if (code == code_of(id)) {
            request->given |= nonet_bit(id);
            return !cli_options[id].argument || take_value(id, optarg, request);
        }
    }
    const char *name = spelling + strspn(spelling, "-");
    if (code == ':')
        io_complain("%s needs a value", spelling);
    else if (optopt != 0 && strncmp(spelling, "--", 2) == 0 && strchr(spelling, '='))
        io_complain("%.*s takes no value", (int)strcspn(spelling, "="), spelling);
    else if (optopt != 0)
        io_complain("unknown option '-%c'; see 'nonet --help'", optopt);
    else
        io_complain("unknown option '%s'; %s", spelling,
                    cli_suggestion(option_name,
                                   nonet_phrase_of("%.*s", (int)strcspn(name, "="), name).text,
                                   "--", "nonet --help")
                        .text);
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

    /* A puzzle may start with dashes for its blanks. No option has so many, nor digits among them.
     */
    for (int i = 1; i < argc; i++) {
        bool is_value = strncmp(argv[i - 1], "--", 2) == 0 && takes_value(argv[i - 1] + 2);
        if (!is_value && argv[i][0] == '-' && strlen(argv[i]) >= 16 &&
            !argv[i][strspn(argv[i], "-0123456789ABCDEFGHIJKLMNOP")] && access(argv[i], F_OK) != 0)
            argv[i][0] = '.';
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
