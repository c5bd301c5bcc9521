#include "cli/solving.h"

#include <string.h>

static void copy_solutions(const nonet_task *task, nonet_grid *solutions, int keep)
{
    for (int i = 0; i < keep && i < task->count; i++) {
        solutions[i].shape = NONET_9X9;
        memcpy(solutions[i].cells, task->solution, NONET_TASK_CELLS);
        if (i > 0)
            solutions[i].cells[task->other_cell] = task->other_digit;
    }
}

int64_t cli_find_solutions(const cli_puzzle *puzzle, int64_t limit, nonet_grid *solutions, int keep)
{
    const nonet_task *task = puzzle->task;
    if (task && task->count != NONET_UNDECIDED && (task->count < 2 || limit == 2)) {
        copy_solutions(task, solutions, keep);
        return task->count;
    }
    nonet_grid grid = nonet_entry_grid(puzzle->entry);
    nonet_solver_options options = {.limit = limit,
                                    .removed = puzzle->entry->removed,
                                    .solutions = solutions,
                                    .keep = keep,
                                    .deadline = puzzle->deadline};
    return nonet_find_solutions(&grid, &options);
}

const char *cli_outcome_name(int64_t solution_count)
{
    return solution_count == NONET_UNDECIDED ? "timeout"
                                             : nonet_verdict_name(nonet_verdict_of(solution_count));
}
