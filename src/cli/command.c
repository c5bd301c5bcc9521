#include "cli/command.h"

#include <limits.h>
#include <string.h>

#define WITH(option) (1U << CLI_##option)

#define BATCH (WITH(SIZE) | WITH(THREADS))
#define SOLVER (BATCH | WITH(KERNEL) | WITH(TIMEOUT))

static const cli_command commands[] = {
    {"play", "[INPUT]", 1, WITH(LEVEL) | WITH(SIZE) | WITH(SEED) | WITH(DAILY),
     "Play a new game, or a puzzle of your own", cli_play},
    {"solve", "[INPUT...]", INT_MAX, SOLVER | WITH(FORMAT) | WITH(FIRST),
     "Print each puzzle's solution", cli_solve},
    {"check", "[INPUT...]", INT_MAX, SOLVER, "Say unique, multiple or none, then the reason",
     cli_check},
    {"count", "[INPUT...]", INT_MAX, SOLVER | WITH(LIMIT), "Count solutions, with a + at the limit",
     cli_count},
    {"hint", "[INPUT...]", INT_MAX, BATCH | WITH(TECHNIQUE) | WITH(ALL) | WITH(JSON),
     "Give the easiest next step, with its reason", cli_hint},
    {"explain", "[INPUT...]", INT_MAX, BATCH | WITH(JSON),
     "Give every step from here to the solution", cli_explain},
    {"techniques", "[ID]", 1, WITH(JSON), "List the techniques, or teach one", cli_techniques},
    {"rate", "[INPUT...]", INT_MAX, BATCH | WITH(JSON) | WITH(TIMEOUT),
     "Give the rating, level and hardest technique", cli_rate},
    {"generate", "", 0,
     BATCH | WITH(NUMBER) | WITH(LEVEL) | WITH(TECHNIQUE) | WITH(RATING) | WITH(SYMMETRY) |
         WITH(SEED) | WITH(FORMAT),
     "Make new puzzles, each with one solution", cli_generate},
    {"convert", "[INPUT...]", INT_MAX, BATCH | WITH(FORMAT), "Write each puzzle in another format",
     cli_convert},
    {"print", "[INPUT...]", INT_MAX,
     WITH(SIZE) | WITH(OUTPUT) | WITH(PER_PAGE) | WITH(SOLUTIONS) | WITH(PAPER),
     "Make a PDF to print", cli_print_pdf},
};

const cli_command *cli_command_at(int index)
{
    return index < COUNT_OF(commands) ? &commands[index] : NULL;
}

const char *cli_command_name(int index)
{
    return index < COUNT_OF(commands) ? commands[index].name : NULL;
}

const cli_command *cli_command_named(const char *name)
{
    for (int i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(commands[i].name, name) == 0)
            return &commands[i];
    }
    return NULL;
}
