/* What the benchmarks share. */
#ifndef NONET_BENCH_TIMING_H
#define NONET_BENCH_TIMING_H

#include "core/puzzle/grid.h"

double now_ms(void);

/* Reads the 9x9 puzzle that starts the next line of standard input. */
bool next_puzzle(nonet_grid *puzzle);

/* Starts zeroed. */
typedef struct {
    double *ms;
    int count, capacity;
} timings;

void add_timing(timings *all, double ms);

/* Prints the median, the 99th percentile and the worst, also as ratios to `unit_ms`, and frees. */
void report_timings(timings *all, const char *what, double unit_ms, const char *unit);

#endif
