/* How likely each candidate is to be true, by belief propagation. It is only an estimate. */
#ifndef NONET_CORE_SOLVE_ODDS_H
#define NONET_CORE_SOLVE_ODDS_H

#include "core/board.h"

typedef struct {
    int cell, digit;
    float odds;
} nonet_bet;

/* Writes the candidates that are very likely, surest first, and returns how many. Returns 0 if
 * memory runs out. */
int nonet_place_bets(const nonet_board *board, nonet_bet bets[NONET_MAX_CELLS]);

#endif
