/* What a solver is asked for, and how a search keeps count of what it has found. */
#ifndef NONET_CORE_SOLVE_SEARCH_LOG_H
#define NONET_CORE_SOLVE_SEARCH_LOG_H

#include "core/base/budget.h"
#include "core/base/rng.h"
#include "core/puzzle/geometry.h"

/* What a count is when the solver was stopped, or gave up. */
enum {
    NONET_UNDECIDED = -1
};

typedef struct {
    int64_t limit; /* stop at this many solutions */

    nonet_rng *rng;        /* for the search to guess in a random order; or NULL */
    nonet_grid *solutions; /* receives the first `keep` solutions */
    int keep;
    int64_t *progress;        /* is kept at the number found so far; or NULL */
    int64_t max_propagations; /* after which SAT gives up; or 0 */
} nonet_solver_options;

/* Set the first three fields, and leave the rest zero. */
typedef struct {
    const nonet_solver_options *options;
    int64_t max_dead_ends; /* for each solution sought */
    nonet_budget budget;

    int64_t found, guesses, dead_ends;
    bool stopped;
} nonet_search_log;

/* Each of `candidates` is down to one digit. */
static inline void nonet_log_solution(nonet_search_log *log, const nonet_geometry *geometry,
                                      const nonet_set *candidates)
{
    if (log->found < log->options->keep) {
        nonet_grid *solution = &log->options->solutions[log->found];
        solution->shape = geometry->shape;
        for (int cell = 0; cell < geometry->cell_count; cell++)
            solution->cells[cell] = (uint8_t)nonet_lowest(candidates[cell]);
    }
    log->found++;
    if (log->options->progress)
        *log->options->progress = log->found;
}

enum {
    NONET_GUESSES_PER_CHECK = 64 /* of the budget */
};

/* Counts a guess. Returns false if the search is to end instead. */
static inline bool nonet_log_guess(nonet_search_log *log)
{
    if (log->found >= log->options->limit)
        return false;
    log->stopped = log->stopped || log->dead_ends / (1 + log->found) > log->max_dead_ends ||
                   (++log->guesses % NONET_GUESSES_PER_CHECK == 0 && nonet_is_spent(log->budget));
    return !log->stopped;
}

/* The digit of `digits` to try first. */
static inline int nonet_first_guess(const nonet_solver_options *options, nonet_set digits)
{
    int skip = options->rng ? nonet_rng_below(options->rng, nonet_count(digits)) : 0;
    while (skip-- > 0)
        digits &= digits - 1;
    return nonet_lowest(digits);
}

#endif
