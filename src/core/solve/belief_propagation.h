/* How likely each candidate is to be true, by belief propagation. It is only an estimate. */
#ifndef NONET_CORE_SOLVE_BELIEF_PROPAGATION_H
#define NONET_CORE_SOLVE_BELIEF_PROPAGATION_H

#include "core/puzzle/board.h"

typedef struct {
    int cell, digit;
    float odds;
} nonet_marginal;

/* Writes the candidates that are very likely, surest first, and returns how many. Returns 0 if
 * memory runs out. */
int nonet_likely_candidates(const nonet_board *board, nonet_marginal bets[NONET_MAX_CELLS]);

#endif
