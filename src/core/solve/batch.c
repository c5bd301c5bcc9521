#include "core/solve/batch.h"

#include <string.h>

/* Apart from its caller, which then needs no room on the stack for a puzzle. */
__attribute__((noinline)) static int64_t
solve_as_puzzle(const nonet_grid *grid, const nonet_solver_options *options, nonet_budget budget)
{
    nonet_puzzle puzzle;
    nonet_puzzle_init(&puzzle, grid);
    nonet_position position = nonet_position_of(&puzzle);
    return nonet_find_solutions(&position, options, budget);
}

int64_t nonet_solve_grid(const nonet_grid *grid, const nonet_solver_options *options,
                         nonet_budget budget)
{
    if (!nonet_same_shape(grid->shape, NONET_9X9))
        return solve_as_puzzle(grid, options, budget);
    /* A solution may be written over the grid, and the general solver may need it afterwards. */
    nonet_grid givens;
    givens.shape = grid->shape;
    memcpy(givens.cells, grid->cells, NONET_TASK_CELLS);
    int64_t count = nonet_solve_9x9(givens.cells, NULL, options, budget);
    return count == NONET_UNDECIDED ? solve_as_puzzle(&givens, options, budget) : count;
}

static void solve_alone(nonet_task *task, nonet_task_goal goal, nonet_budget budget)
{
    int limit = goal == NONET_ONE_SOLUTION ? 1 : 2;
    nonet_grid found[2] = {{.shape = NONET_9X9}};
    memcpy(found[0].cells, task->givens, NONET_TASK_CELLS);
    nonet_solver_options options = {.limit = limit, .solutions = found, .keep = limit};
    task->count = (int8_t)nonet_solve_grid(&found[0], &options, budget);
    memcpy(task->solution, found[0].cells, NONET_TASK_CELLS);
    if (task->count > 1) {
        task->other_cell = (uint8_t)nonet_grid_first_difference(&found[0], &found[1]);
        task->other_digit = found[1].cells[task->other_cell];
    }
}

void nonet_solve_tasks(nonet_task *tasks, int count, nonet_task_goal goal, nonet_budget budget)
{
    nonet_best_kernel()->solve(tasks, count, goal, budget);
    for (int i = 0; i < count; i++) {
        if (tasks[i].count == NONET_UNDECIDED)
            solve_alone(&tasks[i], goal, budget);
    }
}
