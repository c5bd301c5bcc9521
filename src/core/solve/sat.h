/* A puzzle as a formula for PicoSAT, which learns from each dead end and so never meets it again.
 */
#ifndef NONET_CORE_SOLVE_SAT_H
#define NONET_CORE_SOLVE_SAT_H

#include "core/solve/solver.h"

/* As nonet_find_solutions, but also undecided if memory runs out. No givens may clash. */
int64_t nonet_sat_solve(const nonet_grid *puzzle, const nonet_solver_options *options);

#endif
