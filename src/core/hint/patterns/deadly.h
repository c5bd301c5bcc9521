/* A deadly pattern is a rectangle, or a longer loop, of cells that cannot hold just two digits:
 * those could swap, and the puzzle would have two solutions. A corner with no third candidate is a
 * floor, and any other a roof. */
#ifndef NONET_CORE_HINT_PATTERNS_DEADLY_H
#define NONET_CORE_HINT_PATTERNS_DEADLY_H

#include "core/hint/engines.h"
#include "core/puzzle/bitboards.h"

/* Reports what avoiding the pattern leads to, by one type of reasoning. */
void nonet_avoid_deadly(nonet_step_search *search, const nonet_bitboards *bits, nonet_cells corners,
                        nonet_set pair, nonet_rectangle_type type);

#endif
