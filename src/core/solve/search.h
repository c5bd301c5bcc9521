/* Backtracking over bit masks, with propagation. It allocates nothing. */
#ifndef NONET_CORE_SOLVE_SEARCH_H
#define NONET_CORE_SOLVE_SEARCH_H

#include "core/solve/solver.h"

/* As nonet_find_solutions, but also undecided after `budget` dead ends for each solution sought. */
int64_t nonet_search(const nonet_grid *puzzle, const nonet_solver_options *options, int64_t budget);

#endif
