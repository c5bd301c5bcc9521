/* A game in a line, for lists and headings. */
#ifndef GAME_SUMMARY_H
#define GAME_SUMMARY_H

#include "game/game.h"

typedef struct {
    game_id id;
    nonet_phrase title;
    nonet_phrase detail; /* how far along it is, or why it cannot be opened */
    nonet_grid givens;
    nonet_grid grid;
    bool readable;
} game_summary;

/* "Hard", "Daily medium" or "No solution". */
nonet_phrase game_title(const game_state *game);

nonet_phrase game_puzzle_title(nonet_verdict verdict, nonet_level level);
nonet_phrase game_level_title(nonet_level level);

game_summary game_summary_of(const game_state *game);

/* Whether there is something to come back to: cells to fill, or work under the solver's answer. */
bool game_is_unfinished(const game_state *game);

#endif
