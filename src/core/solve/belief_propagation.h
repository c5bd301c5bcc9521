/* Belief propagation: an estimate of how likely each candidate is to be true. */
#ifndef NONET_CORE_SOLVE_BELIEF_PROPAGATION_H
#define NONET_CORE_SOLVE_BELIEF_PROPAGATION_H

#include "core/base/budget.h"
#include "core/puzzle/exact_cover.h"

typedef struct {
    int candidate;
    float odds; /* that it is true, to one */
} nonet_marginal;

/* Writes the candidates that are very likely, at most one for a cell and the likeliest first, and
 * returns how many. Returns 0 if memory runs out. */
int nonet_likely_candidates(const nonet_exact_cover *cover, nonet_marginal likely[NONET_MAX_CELLS],
                            nonet_budget budget);

#endif
