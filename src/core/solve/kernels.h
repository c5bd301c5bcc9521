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
    int8_t count;                       /* up to the goal's limit, or NONET_UNDECIDED */
    bool guessed;                       /* singles and intersections were not enough */
    uint8_t other_cell, other_digit;    /* the first place where a second solution differs */
} nonet_task;

/* What a kernel is to find out. Users see which of several solutions it finds, so the goals that
 * give one must guess in the order of release 1.0.0, which is slower. */
typedef enum {
    NONET_NO_GOAL,
    NONET_ONE_SOLUTION,
    NONET_TWO_SOLUTIONS,
    NONET_VERDICT, /* counts up to 2, but gives a solution only if it is unique */
} nonet_task_goal;

/* A task that needs very many guesses may be left undecided. The solutions given do not depend
 * on the other tasks. */
typedef void nonet_kernel_function(nonet_task *tasks, int count, nonet_task_goal goal,
                                   nonet_budget budget);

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
