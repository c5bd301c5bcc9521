/* The search: backtracking over bit masks, with propagation. It allocates nothing. */
#ifndef NONET_CORE_SOLVE_SEARCH_H
#define NONET_CORE_SOLVE_SEARCH_H

#include "core/base/budget.h"
#include "core/base/rng.h"
#include "core/puzzle/puzzle.h"

/* What a count is when the solver was stopped, or gave up. */
enum {
    NONET_UNDECIDED = -1
};

typedef struct {
    int64_t limit; /* stop at this many solutions */

    nonet_rng *rng;        /* for the search to guess in a random order; or NULL */
    nonet_grid *solutions; /* receives the first `keep` solutions */
    int keep;
    int64_t *progress; /* is kept at the number found so far; or NULL */
} nonet_solver_options;

/* Returns the number of solutions, up to the limit. Returns NONET_UNDECIDED if the budget is spent,
 * or after `max_dead_ends` dead ends for each solution sought. */
int64_t nonet_search(const nonet_position *position, const nonet_solver_options *options,
                     int64_t max_dead_ends, nonet_budget budget);

#endif
