/* A limit on work that is the same on every machine, so that a rating is too. */
#ifndef NONET_CORE_BASE_BUDGET_H
#define NONET_CORE_BASE_BUDGET_H

#include "core/solve/solver.h"

typedef struct nonet_work_counter {
    int64_t left; /* a unit is about the work of following one statement */
    nonet_deadline deadline;
    bool out_of_memory;
} nonet_work_counter;

/* Returns false once the work must stop. */
static inline bool nonet_spend(nonet_work_counter *meter, int64_t units)
{
    meter->left = meter->out_of_memory || nonet_is_due(meter->deadline) ? -1 : meter->left - units;
    return meter->left >= 0;
}

#endif
