/* Relabelling and reordering a puzzle: it looks new, and needs the very same reasoning. */
#ifndef NONET_CORE_GENERATE_ISOMORPH_H
#define NONET_CORE_GENERATE_ISOMORPH_H

#include "core/base/rng.h"
#include "core/puzzle/board.h"

/* Givens that look the same upside down still do afterwards. */
void nonet_random_isomorph(nonet_position *position, nonet_rng *rng);

#endif
