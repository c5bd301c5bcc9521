/* A hint as the player meets it: a nudge, then the reason, then the move. */
#ifndef NONET_GAME_HINT_H
#define NONET_GAME_HINT_H

#include "core/hint/hint.h"
#include "game/review.h"

typedef enum {
    GAME_NO_HINT,
    GAME_MISTAKE_HINT, /* reasoning from a mistake would teach nothing, so that comes first */
    GAME_PENDING_HINT, /* the search needs more time */
    GAME_STEP_HINT,
} game_hint_kind;

/* It is about one position: drop it when the board changes. */
typedef struct {
    game_hint_kind kind;
    int stage; /* 0 is the nudge */
    game_review review;
    nonet_tutor tutor;
} game_hint;

/* Begins the hint for the game as it stands; none if it is complete or has no solution. It needs
 * game_prepare_review first. */
void game_hint_start(game_hint *hint, const game_state *game);

/* Gives a pending hint a few more milliseconds. */
void game_hint_think(game_hint *hint);

/* How many stages show something. The press after the last one applies the hint. */
int game_hint_stages(const game_hint *hint);

const char *game_hint_title(const game_hint *hint);

/* What the current stage of a mistake hint says. */
nonet_phrase game_mistake_text(const game_hint *hint);

game_status game_hint_apply(const game_hint *hint, game_state *game, bool clean);

/* What applying the hint does, in a sentence. */
nonet_phrase game_hint_outcome(const game_hint *hint);

#endif
