#include "core/solve/solver.h"

#include "core/solve/sat.h"
#include "core/solve/search.h"

/* Dead ends times cells: a few milliseconds, which is what the SAT solver needs to start. */
enum {
    SEARCH_BUDGET = 200000
};

/* The blanks take the missing digits in any order. These are the two with the lowest first. */
static int64_t solve_mini(const nonet_grid *puzzle, const nonet_solver_options *options)
{
    nonet_clash clash;
    if (nonet_grid_find_clash(puzzle, &clash))
        return 0;
    nonet_set missing = nonet_all_digits(nonet_shape_digits(puzzle->shape));
    for (int cell = 0; cell < nonet_shape_cells(puzzle->shape); cell++)
        missing &= ~nonet_bit(puzzle->cells[cell]);
    int64_t count = 1;
    for (int blanks = nonet_count(missing); blanks > 1; blanks--)
        count *= blanks;

    for (int i = 0; i < options->keep && i < count; i++) {
        nonet_set left = missing;
        options->solutions[i] = *puzzle;
        for (int cell = 0; left; cell++) {
            if (puzzle->cells[cell])
                continue;
            bool swaps = i > 0 && nonet_count(left) == 2;
            int digit = nonet_lowest(swaps ? left & (left - 1) : left);
            options->solutions[i].cells[cell] = (uint8_t)digit;
            left &= ~nonet_bit(digit);
        }
    }
    return count < options->limit ? count : options->limit;
}

int64_t nonet_find_solutions(const nonet_grid *puzzle, const nonet_solver_options *options)
{
    const nonet_grid givens = *puzzle; /* a solution may be written over the puzzle */
    if (nonet_shape_is_mini(givens.shape))
        return solve_mini(&givens, options);
    int64_t count = nonet_search(&givens, options, SEARCH_BUDGET / nonet_shape_cells(givens.shape));
    if (count == NONET_UNDECIDED && !nonet_is_due(options->deadline))
        count = nonet_sat_solve(&givens, options);
    /* The SAT solver ran out of memory. The search needs none. */
    if (count == NONET_UNDECIDED && !nonet_is_due(options->deadline))
        count = nonet_search(&givens, options, INT64_MAX);
    return count;
}

const char *nonet_verdict_name(nonet_verdict verdict)
{
    static const char *const names[] = {"none", "unique", "multiple", "invalid"};
    return names[verdict];
}
