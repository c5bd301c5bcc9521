/* Finding the next step on a board. No technique looks at the solution. */
#ifndef NONET_CORE_HINT_HINT_H
#define NONET_CORE_HINT_HINT_H

#include "core/hint/techniques.h"
#include "core/solve/solver.h"

/* Writes the easiest step up to a level: of the first technique that applies, the instance with the
 * shortest proof, preferring one that uncovers a digit. Returns false if there is none, or if the
 * budget is spent. */
bool nonet_hint_find(const nonet_board *board, nonet_level limit, nonet_step *step,
                     nonet_budget budget);

/* The same among the instances of one technique that have the highlight `wanted`, unless that is
 * NULL. `step` is left alone if there is none. */
bool nonet_hint_find_with(const nonet_board *board, const nonet_technique *technique,
                          const nonet_highlight *wanted, nonet_step *step, nonet_budget budget);

/* Calls `take` for each instance of the technique; of those with the same conclusion, for the one
 * with the shortest proof. */
typedef void nonet_step_taker(const nonet_step *step, void *context);
void nonet_hint_each(const nonet_board *board, const nonet_technique *technique,
                     nonet_step_taker *take, void *context);

/* A tutor leads from a position to its solution, one easiest step at a time. Where no technique
 * applies, as when there are several solutions, the step reveals a digit and says so. */
typedef struct {
    nonet_board board;
    nonet_step step;
    bool ready; /* `step` is the next one for `board` */

    nonet_grid solution; /* used only when no technique applies */
    nonet_level limit;
    int round;
} nonet_tutor;

/* `verdict` is the position's, and must not be NONET_NONE. */
void nonet_tutor_start(nonet_tutor *tutor, const nonet_position *position,
                       const nonet_grid *solution, nonet_verdict verdict, bool givens_are_unique);

/* These need a board that is not full. Thinking does a few milliseconds of work, and returns
 * whether the step is ready. nonet_tutor_step thinks until it is, or returns NULL if the budget is
 * spent. */
bool nonet_tutor_think(nonet_tutor *tutor);
const nonet_step *nonet_tutor_step(nonet_tutor *tutor, nonet_budget budget);

/* The step must be ready. */
void nonet_tutor_apply(nonet_tutor *tutor);

#endif
