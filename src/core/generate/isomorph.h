/* Relabelling the digits of a classic puzzle, and reordering its rows and columns. The result, an
 * isomorph, looks new and needs the very same reasoning. */
#ifndef NONET_CORE_GENERATE_ISOMORPH_H
#define NONET_CORE_GENERATE_ISOMORPH_H

#include "core/base/rng.h"
#include "core/puzzle/puzzle.h"

/* Givens that look the same upside down still do afterwards. */
nonet_grid nonet_random_isomorph(const nonet_grid *grid, nonet_rng *rng);

/* The same in place, for a position and its puzzle together. */
void nonet_shuffle_position(nonet_puzzle *puzzle, nonet_position *position, nonet_rng *rng);

#endif
