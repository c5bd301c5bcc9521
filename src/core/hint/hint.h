/* Finding the next step on a board. Nothing here looks at the solution or keeps any state. */
#ifndef NONET_HINT_H
#define NONET_HINT_H

#include "core/hint/technique.h"

/* Writes the easiest step there is to `step`: of the first technique that applies, the instance
 * with the shortest proof, preferring one that uncovers a digit. Returns false if none applies. */
bool nonet_hint_find(const nonet_board *board, nonet_step *step);

/* The same choice among the instances of one technique. */
bool nonet_hint_find_with(const nonet_board *board, const nonet_technique *technique,
                          nonet_step *step);

/* The level of the hardest technique that `puzzle` needs, or NONET_UNGRADED if those up to `limit`
 * do not finish it. */
nonet_level nonet_grade(const nonet_grid *puzzle, nonet_level limit);

nonet_phrase nonet_hint_nudge(const nonet_board *board, const nonet_step *step);
nonet_phrase nonet_hint_reason(const nonet_board *board, const nonet_step *step);

#endif
