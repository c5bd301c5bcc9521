/* Checking the player's work against the solution. */
#ifndef NONET_GAME_REVIEW_H
#define NONET_GAME_REVIEW_H

#include "game/game.h"

typedef enum {
    GAME_NO_MISTAKE,
    GAME_WRONG_DIGIT,
    GAME_TRUE_NOTE_REMOVED, /* the cell is empty and its true digit is ruled out */
} game_mistake;

typedef struct {
    nonet_grid solution; /* of several, one that keeps as much of the work as it can */
    game_mistake mistakes[NONET_MAX_CELLS];
    int wrong_digits;
    int true_notes_removed;
} game_review;

/* Reviews `cells`, the game's own or earlier ones. A puzzle with no solution has no mistakes. */
game_review game_review_of(const game_state *game, const game_cell *cells);

static inline int game_mistake_count(const game_review *review)
{
    return review->wrong_digits + review->true_notes_removed;
}

/* "One digit is wrong." and the like, without saying where. */
nonet_phrase game_mistakes_phrase(const game_review *review);

#endif
