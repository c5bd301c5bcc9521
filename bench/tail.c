/* The slowest solves: each puzzle on standard input, as many isomorphs, alone and through the
 * kernel. Usage: bench_tail ISOMORPHS < PUZZLES */
#include <stdlib.h>

#include "core/generate/isomorph.h"
#include "timing.h"

typedef struct {
    timings alone, in_batch;
    double total_ms;
} results;

static void time_both(const nonet_grid *puzzle, results *r)
{
    double start = now_ms();
    nonet_verdict verdict = nonet_solve(puzzle, NULL);
    double middle = now_ms();
    nonet_verdict other;
    nonet_solve_many(puzzle, 1, NULL, &other);
    add_timing(&r->in_batch, now_ms() - middle);
    add_timing(&r->alone, middle - start);
    r->total_ms += middle - start;
    if (verdict != other)
        abort();
}

int main(int argc, char **argv)
{
    long isomorphs = argc > 1 ? strtol(argv[1], NULL, 10) : 1;
    nonet_rng rng = nonet_rng_seeded(1, 0);
    results r = {0};
    for (nonet_grid puzzle; next_puzzle(&puzzle);) {

        for (long i = 0; i < isomorphs; i++) {
            time_both(&puzzle, &r);
            puzzle = nonet_random_isomorph(&puzzle, &rng);
            /* The isomorph keeps the middle band in its place; this moves it. */
            for (int cell = 0; cell < 27; cell++) {
                uint8_t digit = puzzle.cells[cell];
                puzzle.cells[cell] = puzzle.cells[cell + 27];
                puzzle.cells[cell + 27] = digit;
            }
        }
    }
    double mean_ms = r.total_ms / r.alone.count;
    report_timings(&r.alone, "alone", mean_ms, "the mean alone");
    report_timings(&r.in_batch, "as a batch of one", mean_ms, "the mean alone");
    return 0;
}
