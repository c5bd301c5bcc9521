/* A puzzle as a formula for PicoSAT, which learns from each dead end and never meets it again. */
#ifndef NONET_CORE_SOLVE_SAT_H
#define NONET_CORE_SOLVE_SAT_H

#include "core/solve/search.h"

/* Returns the number of solutions, up to the limit; or NONET_UNDECIDED if the budget is spent, it
 * gives up, or memory runs out. No placed digits may clash. */
int64_t nonet_sat_solve(const nonet_position *position, const nonet_solver_options *options,
                        nonet_budget budget);

#endif
