#include "core/solve/batch.h"

#include <string.h>

nonet_kernel_function nonet_kernel_baseline;

static bool always(void)
{
    return true;
}

#ifdef NONET_X86_KERNELS
nonet_kernel_function nonet_kernel_avx2;
nonet_kernel_function nonet_kernel_avx512;

static bool has_avx2(void)
{
    return __builtin_cpu_supports("avx2");
}

static bool has_avx512(void)
{
    return __builtin_cpu_supports("avx512bw");
}
#endif

static const nonet_kernel kernels[] = {
    {"baseline", nonet_kernel_baseline, always},
#ifdef NONET_X86_KERNELS
    {"avx2", nonet_kernel_avx2, has_avx2},
    {"avx512", nonet_kernel_avx512, has_avx512},
#endif
};

const nonet_kernel *nonet_kernel_at(int index)
{
    return index < COUNT_OF(kernels) ? &kernels[index] : NULL;
}

const nonet_kernel *nonet_best_kernel(void)
{
    int best = COUNT_OF(kernels) - 1;
    while (best > 0 && !kernels[best].runs_here())
        best--;
    return &kernels[best];
}

static void solve_alone(nonet_task *task, int limit, nonet_budget budget)
{
    nonet_grid found[2] = {{.shape = NONET_9X9}};
    memcpy(found[0].cells, task->givens, NONET_TASK_CELLS);
    nonet_puzzle puzzle;
    nonet_puzzle_init(&puzzle, &found[0]);
    nonet_position position = nonet_position_of(&puzzle);
    nonet_solver_options options = {.limit = limit, .solutions = found, .keep = limit};
    task->count = (int8_t)nonet_find_solutions(&position, &options, budget);
    memcpy(task->solution, found[0].cells, NONET_TASK_CELLS);
    if (task->count > 1) {
        task->other_cell = (uint8_t)nonet_grid_first_difference(&found[0], &found[1]);
        task->other_digit = found[1].cells[task->other_cell];
    }
}

void nonet_solve_tasks(nonet_task *tasks, int count, int limit, nonet_budget budget)
{
    nonet_best_kernel()->solve(tasks, count, limit);
    for (int i = 0; i < count; i++) {
        if (tasks[i].count == NONET_UNDECIDED)
            solve_alone(&tasks[i], limit, budget);
    }
}
