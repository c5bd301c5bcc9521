/* Finding the next step on a board. Nothing here looks at the solution or keeps any state. */
#ifndef NONET_CORE_HINT_HINT_H
#define NONET_CORE_HINT_HINT_H

#include "core/hint/techniques.h"

typedef enum {
    NONET_FOUND,
    NONET_NOT_YET, /* ask again with the next round */
    NONET_NO_STEP,
} nonet_hint_outcome;

/* Looks for the easiest step up to a level: of the first technique that applies, the instance with
 * the shortest proof, preferring one that uncovers a digit. Round 0 tries every technique; only the
 * hardest positions need more. A round takes milliseconds. */
nonet_hint_outcome nonet_hint_round(const nonet_board *board, nonet_level limit, int round,
                                    nonet_step *step);

/* The same, through as many rounds as it takes. */
bool nonet_hint_find(const nonet_board *board, nonet_level limit, nonet_step *step);

/* The same choice among the instances of one technique. */
bool nonet_hint_find_with(const nonet_board *board, const nonet_technique *technique,
                          nonet_step *step);

/* And among those that have this mark. `step` is left alone if there is none. */
bool nonet_hint_find_for(const nonet_board *board, const nonet_technique *technique,
                         const nonet_highlight *wanted, nonet_step *step);

/* Calls `take` for each instance of the technique; of those with the same conclusion, for the one
 * with the shortest proof. */
typedef void nonet_step_taker(const nonet_step *step, void *context);
void nonet_hint_each(const nonet_board *board, const nonet_technique *technique,
                     nonet_step_taker *take, void *context);

#endif
