#include "core/solve/kernels.h"

nonet_kernel_function nonet_kernel_baseline;
nonet_solve_one_function nonet_solve_one_baseline;

static bool always(void)
{
    return true;
}

#ifdef NONET_X86_KERNELS
nonet_kernel_function nonet_kernel_avx2;
nonet_solve_one_function nonet_solve_one_avx2;
nonet_kernel_function nonet_kernel_avx512;
nonet_solve_one_function nonet_solve_one_avx512;

static bool has_avx2(void)
{
    return __builtin_cpu_supports("avx2");
}

static bool has_avx512(void)
{
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl");
}
#endif

static const nonet_kernel kernels[] = {
    {"baseline", nonet_kernel_baseline, nonet_solve_one_baseline, always},
#ifdef NONET_X86_KERNELS
    {"avx2", nonet_kernel_avx2, nonet_solve_one_avx2, has_avx2},
    {"avx512", nonet_kernel_avx512, nonet_solve_one_avx512, has_avx512},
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

int64_t nonet_solve_9x9(const uint8_t *cells, const nonet_set *removed,
                        const nonet_solver_options *options, nonet_budget budget)
{
    nonet_solve_one_function *solve = nonet_best_kernel()->solve_one;
    if (options->keep == 0)
        return solve(cells, removed, options, budget);
    nonet_solver_options if_unique = {.limit = 2, .solutions = options->solutions, .keep = 1};
    int64_t count = solve(cells, removed, &if_unique, budget);
    return count > 1 ? NONET_UNDECIDED : count;
}
