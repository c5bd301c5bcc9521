#include "timing.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "core/base/buffer.h"
#include "core/format/writer.h"

/* The thread's own time, which others on the machine disturb less. */
double now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

bool next_puzzle(nonet_grid *puzzle)
{
    char line[256];
    return fgets(line, sizeof line, stdin) && nonet_grid_from_symbols(line, NONET_9X9, puzzle);
}

void add_timing(timings *all, double ms)
{
    all->ms = nonet_reserve(all->ms, &all->capacity, all->count + 1, sizeof *all->ms);
    if (!all->ms)
        abort();
    all->ms[all->count++] = ms;
}

static int shortest_first(const void *left, const void *right)
{
    return (*(const double *)left > *(const double *)right) -
           (*(const double *)left < *(const double *)right);
}

void report_timings(timings *all, const char *what, double unit_ms, const char *unit)
{
    if (all->count == 0)
        return;
    qsort(all->ms, (size_t)all->count, sizeof *all->ms, shortest_first);
    double rare = all->ms[all->count - 1 - all->count / 100];
    double worst = all->ms[all->count - 1];
    printf("%d %s: median %.3f ms; 99th percentile %.2f ms and worst %.1f ms, or %.0f and %.0f "
           "times %s\n",
           all->count, what, all->ms[all->count / 2], rare, worst, rare / unit_ms, worst / unit_ms,
           unit);
    free(all->ms);
}
