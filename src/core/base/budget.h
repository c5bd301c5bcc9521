/* What stops long work. Every function that can run for long takes a budget. */
#ifndef NONET_CORE_BASE_BUDGET_H
#define NONET_CORE_BASE_BUDGET_H

#include <stdbool.h>
#include <stdint.h>

/* Long work asks `is_spent` every few milliseconds, and ends without a result once the answer is
 * true. From then on the answer must stay true until that work has returned. */
typedef struct {
    bool (*is_spent)(void *context);
    void *context;
} nonet_budget;

/* For callers that can be interrupted as a whole. The game may not use it. */
#define NONET_UNLIMITED ((nonet_budget){0})

static inline bool nonet_is_spent(nonet_budget budget)
{
    return budget.is_spent && budget.is_spent(budget.context);
}

/* Unlike a clock, a count of work runs out at the same point on every machine. */
typedef struct {
    int64_t left;
    nonet_budget budget;
    bool out_of_memory;
} nonet_work_counter;

/* Returns false once the work must stop. */
static inline bool nonet_spend(nonet_work_counter *work, int64_t units)
{
    /* A budget may look at a clock, which takes longer than a few units do. */
    bool is_time_to_ask = work->left / 1024 != (work->left - units) / 1024;
    bool stops = work->out_of_memory || (is_time_to_ask && nonet_is_spent(work->budget));
    work->left = stops ? -1 : work->left - units;
    return work->left >= 0;
}

#endif
