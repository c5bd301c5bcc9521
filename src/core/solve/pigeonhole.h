/* Proving that a position has no solution by counting: N pigeons cannot each have one of N - 1
 * holes. A search or a SAT solver takes time that grows exponentially with N to see that. */
#ifndef NONET_CORE_SOLVE_PIGEONHOLE_H
#define NONET_CORE_SOLVE_PIGEONHOLE_H

#include "core/puzzle/board.h"

/* Digits that fit too few cells of a house, or rows where one digit fits too few columns. */
typedef struct {
    int house;         /* or -1 if it is about rows and columns */
    int digit;         /* if it is about rows and columns */
    nonet_set pigeons; /* digits, or rows from 0 */
    nonet_set holes;   /* slots of the house, or columns from 0 */
    bool is_direct;    /* it shows on the board as it stands, with no candidate eliminated first */
} nonet_pigeonhole;

/* Looks for one on the board, and on what is left of it after all singles, subsets and basic fish.
 * It takes a few milliseconds at most. No placed digits may clash. */
bool nonet_find_pigeonhole(const nonet_position *position, nonet_pigeonhole *found);

#endif
