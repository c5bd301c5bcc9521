/* The solver for real work: backtracking over bit masks, with propagation. It allocates nothing. */
#ifndef NONET_SEARCH_H
#define NONET_SEARCH_H

#include "core/grid.h"
#include "core/rng.h"

typedef enum {
    NONET_NONE,
    NONET_UNIQUE,
    NONET_MULTIPLE,
} nonet_verdict;

static inline nonet_verdict nonet_verdict_of(int64_t solution_count)
{
    return solution_count == 0 ? NONET_NONE : solution_count == 1 ? NONET_UNIQUE : NONET_MULTIPLE;
}

/* "none", "unique" or "multiple". */
const char *nonet_verdict_name(nonet_verdict verdict);

typedef struct {
    int64_t limit;            /* stop at this many solutions */
    const nonet_set *removed; /* for each cell, digits it may not take; or NULL */
    nonet_rng *rng;           /* guess in a random order; or NULL */
    nonet_grid *solutions;    /* receives the first `keep` solutions, and may be the puzzle */
    int keep;
} nonet_search_options;

/* Returns the number of solutions, up to the limit. */
int64_t nonet_search(const nonet_grid *puzzle, const nonet_search_options *options);

/* As nonet_search. `first` may be NULL, and is left alone when there is no solution. */
int64_t nonet_count_solutions(const nonet_grid *puzzle, int64_t limit, nonet_grid *first);

nonet_verdict nonet_solve(const nonet_grid *puzzle, nonet_grid *first);

#endif
