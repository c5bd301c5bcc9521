/* A tutor leads from a position to its solution, a step at a time. Where no technique applies, as
 * when there are several solutions, the step reveals a digit and says so. */
#ifndef NONET_CORE_HINT_TUTOR_H
#define NONET_CORE_HINT_TUTOR_H

#include "core/hint/plan/plan.h"
#include "core/solve/solver.h"

typedef struct {
    nonet_board board;
    nonet_step step;
    bool ready; /* `step` is the next one for `board` */

    bool aims;                 /* it follows plans; else it takes the easiest step each time */
    nonet_attention attention; /* moves to each digit that is placed, as the game's cursor does */
    nonet_plan plan;           /* empty for a step that is part of none */
    int made;                  /* of its steps */

    nonet_grid solution; /* used only when no technique applies */
    nonet_level limit;
} nonet_tutor;

/* `verdict` is the position's, and must not be NONET_NONE. It starts with the easiest steps. */
void nonet_tutor_start(nonet_tutor *tutor, const nonet_position *position,
                       const nonet_grid *solution, nonet_verdict verdict, bool givens_are_unique);

/* From now on each step is the next of a short plan that ends in a digit. */
void nonet_tutor_aim(nonet_tutor *tutor, nonet_attention attention);

/* The next steps are those that reach the goal, as nonet_plan_goal takes it. Returns false if
 * reasoning does not, or if the budget is spent. */
bool nonet_tutor_aim_at(nonet_tutor *tutor, nonet_highlight goal, nonet_budget budget);

/* The next step is the one with that key. */
void nonet_tutor_choose(nonet_tutor *tutor, const nonet_step_key *key);

static inline int nonet_steps_left(const nonet_tutor *tutor)
{
    return tutor->plan.count - tutor->made;
}

/* The board must not be full. Returns NULL if the budget is spent. */
const nonet_step *nonet_tutor_step(nonet_tutor *tutor, nonet_budget budget);

/* The step must be ready. */
void nonet_tutor_apply(nonet_tutor *tutor);

#endif
