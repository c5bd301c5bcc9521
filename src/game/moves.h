/* The moves that change digits. Each call is one move that one undo takes back, and none
 * touches a given. With `clean`, a digit that clashes with nothing is taken from its peers' notes;
 * they get it back when it goes. Those that need the solution need game_prepare_review first. */
#ifndef NONET_GAME_MOVES_H
#define NONET_GAME_MOVES_H

#include "game/game.h"

game_status game_enter(game_state *game, int cell, int digit, bool clean);

/* Erases each cell's digit or, if it has none, its notes and colours. */
game_status game_erase(game_state *game, const game_selection *selection);

/* Makes one move of all that a hint did between the two boards. A cell with no notes that loses a
 * candidate gets the rest as its notes. `placed` is the cell that the hint was aimed at, or -1. */
game_status game_apply_hint(game_state *game, const nonet_board *before, const nonet_board *after,
                            int placed, bool clean);

/* Erases wrong digits and puts back true ones that were ruled out. */
game_status game_fix_mistakes(game_state *game);

/* Fills the board, keeping the right entries. Changes nothing if the puzzle has no solution. */
game_status game_solve(game_state *game);

game_status game_restart(game_state *game);

/* Returns to the last position without a mistake, with the notes that it had. */
game_status game_go_back(game_state *game, nonet_budget budget);

game_status game_set_bookmark(game_state *game);

/* Returns to the last bookmark or, from a bookmark, to the one before it. */
game_status game_return_to_bookmark(game_state *game);

#endif
