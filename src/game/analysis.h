/* Finding out about a game's puzzle, one task at a time. A task may run on a copy of the game in
 * another thread: it reads no history. */
#ifndef NONET_GAME_ANALYSIS_H
#define NONET_GAME_ANALYSIS_H

#include "game/review.h"

typedef enum {
    GAME_NO_TASK,
    GAME_DIAGNOSE, /* the verdict, a solution and, if it is not known, the level */
    GAME_FIND_NEAREST,
    GAME_RATE,
} game_task;

/* The first task that the game's analysis lacks. `for_review` is whether mistakes are wanted. */
game_task game_next_task(const game_state *game, bool for_review);

/* Returns false, and changes nothing, if the budget is spent. */
bool game_do_task(game_state *game, game_task task, nonet_budget budget);

/* Whether the task would come to the same for both games. */
bool game_is_same_task(const game_state *game, const game_state *other, game_task task);

/* Takes the analysis of `other`, if that has the same puzzle and has been diagnosed. */
void game_take_analysis(game_state *game, const game_state *other);

/* Whether the analysis is up to date for a review, and so for a hint, a check or a solve. */
bool game_can_review(const game_state *game);

/* Makes it so. Returns false if the budget is spent first. */
bool game_prepare_review(game_state *game, nonet_budget budget);

#endif
