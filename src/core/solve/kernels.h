/* The solvers for classic 9x9 puzzles, which use the processor's vectors. They are compiled for
 * several instruction sets, and give the same results on all. */
#ifndef NONET_CORE_SOLVE_KERNELS_H
#define NONET_CORE_SOLVE_KERNELS_H

#include "core/solve/search.h"

/* Returns the number of solutions of 81 cells from 0 to 9, up to the limit. `removed` has the
 * candidates ruled out in each cell, or is NULL. It never guesses at random.
 *
 * Returns NONET_UNDECIDED if the budget is spent, or after thousands of dead ends, which take about
 * a millisecond. That needs something like a pigeonhole in a grid that is otherwise empty. */
typedef int64_t nonet_solve_one_function(const uint8_t *cells, const nonet_set *removed,
                                         const nonet_solver_options *options, nonet_budget budget);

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

/* `limit` is 1 or 2. A task that needs very many guesses is left undecided. Its result does not
 * depend on the other tasks. */
typedef void nonet_kernel_function(nonet_task *tasks, int count, int limit);

/* The folder `kernel`, compiled for one instruction set. */
typedef struct {
    const char *name;
    nonet_kernel_function *solve;
    nonet_solve_one_function *solve_one;
    bool (*runs_here)(void);
} nonet_kernel;

/* Those built in, slowest first; NULL past the end. */
const nonet_kernel *nonet_kernel_at(int index);

const nonet_kernel *nonet_best_kernel(void);

/* Solves with the best kernel. But if solutions are to be kept and there are several, it returns
 * NONET_UNDECIDED: users' programs may rely on getting those that the search finds first. */
nonet_solve_one_function nonet_solve_9x9;

#endif
