/* "Why is this cell that digit, or not?" Some answers need no steps. */
#ifndef NONET_CORE_HINT_QUESTION_H
#define NONET_CORE_HINT_QUESTION_H

#include "core/hint/tutor.h"

typedef enum {
    NONET_STEPS_ANSWER, /* the tutor's plan */
    NONET_PLAIN_ANSWER, /* the board shows it as it is */
    NONET_FALSE_CLAIM,
    NONET_NO_ANSWER, /* reasoning does not settle it, or the budget is spent */
} nonet_answer;

/* `goal` is as nonet_plan_goal takes it; to place, its digits may be 0 for whichever belongs. Any
 * answer but steps is said in `text`, without a full stop. */
nonet_answer nonet_ask(nonet_tutor *tutor, nonet_highlight goal, nonet_phrase *text,
                       nonet_budget budget);

#endif
