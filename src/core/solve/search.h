/* The search: backtracking over bit masks, with propagation. */
#ifndef NONET_CORE_SOLVE_SEARCH_H
#define NONET_CORE_SOLVE_SEARCH_H

#include "core/puzzle/puzzle.h"
#include "core/solve/search_log.h"

/* Returns the number of solutions, up to the limit. Returns NONET_UNDECIDED if the budget is spent,
 * or after `max_dead_ends` dead ends for each solution sought. It needs memory only for rules that
 * are more than houses, and gives up too if there is none. */
int64_t nonet_search(const nonet_position *position, const nonet_solver_options *options,
                     int64_t max_dead_ends, nonet_budget budget);

#endif
