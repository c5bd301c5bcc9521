#include "core/solve/solver.h"

#include "core/solve/sat.h"
#include "core/solve/search.h"

enum {
    /* Dead ends times cells: a few milliseconds, which is what the SAT solver needs to start. */
    SEARCH_BUDGET = 200000,
    QUICK_DEAD_ENDS = 2000,
};

int64_t nonet_find_solutions(const nonet_position *position, const nonet_solver_options *options)
{
    int64_t count =
        nonet_search(position, options, SEARCH_BUDGET / position->puzzle->geometry.cell_count);
    if (count == NONET_UNDECIDED && !nonet_is_due(options->deadline))
        count = nonet_sat_solve(position, options);
    /* The SAT solver ran out of memory. The search needs none. */
    if (count == NONET_UNDECIDED && !nonet_is_due(options->deadline))
        count = nonet_search(position, options, INT64_MAX);
    return count;
}

nonet_verdict nonet_solve_puzzle(const nonet_puzzle *puzzle, nonet_grid *solution)
{
    nonet_position position = nonet_position_of(puzzle);
    nonet_solver_options options = {.limit = 2, .solutions = solution, .keep = solution != NULL};
    return nonet_verdict_of(nonet_find_solutions(&position, &options));
}

bool nonet_is_quickly_unique(const nonet_grid *givens)
{
    nonet_puzzle puzzle;
    nonet_puzzle_init(&puzzle, givens);
    nonet_position position = nonet_position_of(&puzzle);
    return nonet_search(&position, &(nonet_solver_options){.limit = 2}, QUICK_DEAD_ENDS) == 1;
}

static bool has_progress(const nonet_position *position)
{
    bool removes = false;
    for (int cell = 0; cell < nonet_shape_cells(position->grid.shape); cell++)
        removes = removes || position->removed[cell];
    return removes || !nonet_grid_equal(&position->puzzle->givens, &position->grid);
}

void nonet_board_init_solvable(nonet_board *board, const nonet_position *position)
{
    nonet_board_init(board, position);
    board->unique =
        !has_progress(position) || nonet_solve_puzzle(position->puzzle, NULL) == NONET_UNIQUE;
}

const char *nonet_verdict_name(nonet_verdict verdict)
{
    static const char *const names[] = {"none", "unique", "multiple", "invalid"};
    return names[verdict];
}
