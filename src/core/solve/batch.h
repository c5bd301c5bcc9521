/* Solving many classic 9x9 puzzles at once, each in a lane of the processor's vectors. */
#ifndef NONET_CORE_SOLVE_BATCH_H
#define NONET_CORE_SOLVE_BATCH_H

#include "core/base/budget.h"
#include "core/solve/solver.h"

enum {
    NONET_TASK_CELLS = 81
};

typedef struct {
    const uint8_t *givens;              /* 81 cells from 0 to 9 */
    uint8_t solution[NONET_TASK_CELLS]; /* the first one found */
    int8_t count;                       /* up to the limit, or NONET_UNDECIDED */
    bool guessed;                       /* singles and intersections were not enough */
    uint8_t other_cell, other_digit;    /* the first place where a second solution differs */
} nonet_task;

/* `limit` is 1 or 2. A task that needs very many guesses is left undecided. Its result depends
 * on neither the kernel nor the other tasks. */
typedef void nonet_kernel_function(nonet_task *tasks, int count, int limit);

/* One compilation of kernel/kernel.c. */
typedef struct {
    const char *name;
    nonet_kernel_function *solve;
    bool (*runs_here)(void);
} nonet_kernel;

/* Those built in, slowest first; NULL past the end. */
const nonet_kernel *nonet_kernel_at(int index);

const nonet_kernel *nonet_best_kernel(void);

/* Decides every task, with the best kernel; but some stay undecided if the budget is spent. */
void nonet_solve_tasks(nonet_task *tasks, int count, int limit, nonet_budget budget);

#endif
