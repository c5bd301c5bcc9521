/* Ready-made puzzles, so that a new game appears at once. */
#ifndef NONET_GAME_BANK_H
#define NONET_GAME_BANK_H

#include "core/hint/level.h"
#include "core/puzzle/grid.h"

int game_bank_count(nonet_level level);

/* A puzzle as the bank holds it. */
nonet_grid game_bank_at(nonet_level level, int index);

/* One of the bank's puzzles in disguise. A seed gives the same one on every machine. */
nonet_grid game_bank_pick(nonet_level level, uint64_t seed);

#endif
