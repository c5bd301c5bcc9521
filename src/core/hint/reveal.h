/* The last resort when no technique applies: a digit copied from a solution, and called that. */
#ifndef NONET_REVEAL_H
#define NONET_REVEAL_H

#include "core/hint/technique.h"

/* Writes the easiest deduction, or else a step that reveals the cell with the fewest candidates.
 * The board must not be full. */
void nonet_hint_or_reveal(const nonet_board *board, const nonet_grid *solution, nonet_step *step);

#endif
