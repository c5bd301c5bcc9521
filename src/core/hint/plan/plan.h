/* A plan is the few steps that lead to a goal, and no others. */
#ifndef NONET_CORE_HINT_PLAN_PLAN_H
#define NONET_CORE_HINT_PLAN_PLAN_H

#include "core/hint/hint.h"

enum {
    NONET_MAX_PLAN = 640 /* a single for each cell of the largest grid */
};

/* Each key finds its step on the board that the steps before it leave. */
typedef struct {
    int count;
    nonet_step_key steps[NONET_MAX_PLAN];
} nonet_plan;

/* Both return false if techniques up to `limit` do not get there, or if the budget is spent. */

/* The fewest steps to any digit, with no technique above the level that the position needs for
 * one. The last step places it. */
bool nonet_plan_digit(const nonet_board *board, nonet_level limit, nonet_attention attention,
                      nonet_plan *plan, nonet_budget budget);

/* The steps that fill the goal's cell or, for NONET_ELIMINATE, that remove its one candidate. */
bool nonet_plan_goal(const nonet_board *board, nonet_level limit, nonet_highlight goal,
                     nonet_plan *plan, nonet_budget budget);

#endif
