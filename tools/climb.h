/* Puzzles that need a nested net are too rare to meet by chance, so they are bred. */
#ifndef NONET_TOOLS_CLIMB_H
#define NONET_TOOLS_CLIMB_H

#include "core/base/rng.h"
#include "core/puzzle/puzzle.h"

/* Changes a given or two at a time, keeping the changes that leave forcing nets less to refute.
 * Returns false if it gets stuck short of a puzzle that they cannot finish. */
bool climb(nonet_rng *rng, nonet_puzzle *puzzle);

#endif
