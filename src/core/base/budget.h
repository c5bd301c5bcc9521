/* What stops long work: a deadline, and a count of the work done. */
#ifndef NONET_CORE_BASE_BUDGET_H
#define NONET_CORE_BASE_BUDGET_H

#include <stdbool.h>
#include <stdint.h>

/* Asked now and then during long work, which ends if the answer is true. Zeroed, it never is. */
typedef struct {
    bool (*is_due)(const void *context);
    const void *context;
} nonet_deadline;

static inline bool nonet_is_due(nonet_deadline deadline)
{
    return deadline.is_due && deadline.is_due(deadline.context);
}

/* Unlike a deadline, a count of work runs out at the same point on every machine. */
typedef struct {
    int64_t left;
    nonet_deadline deadline;
    bool out_of_memory;
} nonet_work_counter;

/* Returns false once the work must stop. */
static inline bool nonet_spend(nonet_work_counter *work, int64_t units)
{
    work->left = work->out_of_memory || nonet_is_due(work->deadline) ? -1 : work->left - units;
    return work->left >= 0;
}

#endif
