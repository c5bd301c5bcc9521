/* Solving bare grids, which have no rule beyond rows, columns and boxes: one, or many at once. A
 * 9x9 then needs no geometry, which takes longer to build than most puzzles take to solve. */
#ifndef NONET_CORE_SOLVE_BATCH_H
#define NONET_CORE_SOLVE_BATCH_H

#include "core/solve/kernels.h"
#include "core/solve/solver.h"

/* As nonet_find_solutions. The grid must be in range; it may be among the solutions to write. */
int64_t nonet_solve_grid(const nonet_grid *grid, const nonet_solver_options *options,
                         nonet_budget budget);

/* Decides every task, with the best kernel; but some stay undecided if the budget is spent. */
void nonet_solve_tasks(nonet_task *tasks, int count, nonet_task_goal goal, nonet_budget budget);

#endif
