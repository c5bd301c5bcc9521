#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#include "cli/input.h"
#include "core/array.h"
#include "io/complain.h"

typedef struct {
    nonet_grid *puzzles;
    int count;
    int capacity;
    nonet_phrase notice; /* the first fault: the game's screen hides standard error */
} collection;

static cli_status collect(const cli_puzzle *puzzle)
{
    collection *all = puzzle->context;
    if (!puzzle->entry->position) {
        if (!all->notice.text[0])
            all->notice = nonet_phrase_of("Line %" PRId64 " was skipped: %s.", puzzle->entry->line,
                                          puzzle->entry->fault);
        return CLI_BAD_INPUT;
    }
    nonet_grid *grown = nonet_reserve(all->puzzles, &all->capacity, all->count + 1, sizeof *grown);
    if (!grown) {
        cli_remark(puzzle, "out of memory");
        return CLI_BAD_INPUT;
    }
    all->puzzles = grown;
    all->puzzles[all->count++] = puzzle->entry->position->grid;
    return CLI_OK;
}

static cli_status play_own(const cli_request *request)
{
    collection all = {0};
    cli_status status = cli_answer_each(request, collect, &all);
    if (all.count > 0)
        status = (cli_status)request->play(
            &(game_launch){.kind = GAME_OWN,
                           .puzzles = all.puzzles,
                           .puzzle_count = all.count,
                           .notice = all.notice.text[0] ? all.notice.text : NULL});
    free(all.puzzles);
    return status;
}

cli_status cli_play(const cli_request *request)
{
    bool daily = cli_given(request, CLI_DAILY);
    bool chosen = cli_given(request, CLI_LEVEL) || cli_given(request, CLI_SEED);
    if (daily + chosen + request->operand_count > 1) {
        io_complain("choose one of: a puzzle, --daily, or --level and --seed");
        return CLI_BAD_INPUT;
    }
    /* With no screen to play on, say that and do not wait for a puzzle on standard input. */
    bool piped = !request->given && !isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    if (request->operand_count > 0 || piped)
        return play_own(request);

    return (cli_status)request->play(
        &(game_launch){.kind = daily ? GAME_DAILY : GAME_NEW,
                       .level = (nonet_level)request->values[CLI_LEVEL],
                       .seeded = cli_given(request, CLI_SEED),
                       .seed = request->values[CLI_SEED]});
}
