/* Random grids, and a plain count of solutions. */
#ifndef NONET_TESTS_SUPPORT_GRIDS_H
#define NONET_TESTS_SUPPORT_GRIDS_H

#include "core/base/rng.h"
#include "core/puzzle/grid.h"
#include "core/puzzle/puzzle.h"

nonet_grid random_solution(const nonet_puzzle *blank, nonet_rng *rng);

/* The number of solutions up to the limit, by the plain backtracker. */
int64_t count_by_backtracking(const nonet_puzzle *puzzle, int64_t limit);

/* A random solution with some cells emptied and, now and then, one spoilt. */
nonet_grid random_puzzle(nonet_shape shape, nonet_rng *rng, int blanks);

/* A solution made by arithmetic alone, with some cells emptied. */
nonet_grid patterned_puzzle(nonet_shape shape, nonet_rng *rng, int blanks);

/* A 9x9 of any density: from a solution, or scattered givens that seldom clash. */
nonet_grid any_grid(nonet_rng *rng);

#endif
