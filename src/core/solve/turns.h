/* The search and SAT take turns at a puzzle whose rules demand more than houses. The search is far
 * quicker with sums, but may meet one contradiction again and again, which SAT would learn at once.
 */
#ifndef NONET_CORE_SOLVE_TURNS_H
#define NONET_CORE_SOLVE_TURNS_H

#include "core/solve/search.h"

/* Returns the number of solutions, up to the limit, or NONET_UNDECIDED if the budget is spent or
 * memory runs out. */
int64_t nonet_solve_in_turns(const nonet_position *position, const nonet_solver_options *options,
                             nonet_budget budget);

#endif
