/* Relabelling and reordering a puzzle: it looks new, and needs the very same reasoning. */
#ifndef NONET_DISGUISE_H
#define NONET_DISGUISE_H

#include "core/board.h"
#include "core/rng.h"

/* Givens that look the same upside down still do afterwards. */
void nonet_disguise(nonet_position *position, nonet_rng *rng);

#endif
