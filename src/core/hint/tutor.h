/* Leads from a position to its solution, one easiest step at a time. Where no technique applies, as
 * when there are several solutions, the step reveals a digit and says so. */
#ifndef NONET_CORE_HINT_TUTOR_H
#define NONET_CORE_HINT_TUTOR_H

#include "core/hint/techniques.h"
#include "core/solve/solver.h"

typedef struct {
    nonet_board board;
    nonet_step step;
    bool ready; /* `step` is the next one for `board` */

    nonet_grid solution; /* only ever revealed from */
    nonet_level limit;
    int round;
} nonet_tutor;

/* `verdict` is the position's, and must not be NONET_NONE. */
void nonet_tutor_start(nonet_tutor *tutor, const nonet_position *position,
                       const nonet_grid *solution, nonet_verdict verdict);

/* These need a board that is not full. Thinking does a few milliseconds of work, and returns
 * whether the step is ready; the other two think for as long as it takes. */
bool nonet_tutor_think(nonet_tutor *tutor);
const nonet_step *nonet_tutor_step(nonet_tutor *tutor);
void nonet_tutor_apply(nonet_tutor *tutor);

#endif
