/* Solving one puzzle of any size: a search first and, if that passes its budget, a SAT solver. */
#ifndef NONET_CORE_SOLVE_SOLVER_H
#define NONET_CORE_SOLVE_SOLVER_H

#include "core/base/rng.h"
#include "core/puzzle/grid.h"

/* What a count is when the solver was stopped, or gave up. */
enum {
    NONET_UNDECIDED = -1
};

/* `solution_count` must be decided. */
static inline nonet_verdict nonet_verdict_of(int64_t solution_count)
{
    return solution_count == 0 ? NONET_NONE : solution_count == 1 ? NONET_UNIQUE : NONET_MULTIPLE;
}

/* "none", "unique" and so on. */
const char *nonet_verdict_name(nonet_verdict verdict);

/* Asked now and then during long work, which ends if the answer is true. Zeroed, it never is. */
typedef struct {
    bool (*is_due)(const void *context);
    const void *context;
} nonet_deadline;

static inline bool nonet_is_due(nonet_deadline deadline)
{
    return deadline.is_due && deadline.is_due(deadline.context);
}

typedef struct {
    int64_t limit;            /* stop at this many solutions */
    const nonet_set *removed; /* for each cell, digits it may not take; or NULL */
    nonet_rng *rng;           /* for the search to guess in a random order; or NULL */
    nonet_grid *solutions;    /* receives the first `keep` solutions, and may be the puzzle */
    int keep;
    nonet_deadline deadline;
} nonet_solver_options;

/* Returns the number of solutions, up to the limit, or NONET_UNDECIDED at the deadline. */
int64_t nonet_find_solutions(const nonet_grid *puzzle, const nonet_solver_options *options);

#endif
