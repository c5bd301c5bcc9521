/* Everything that changes the board. Each call is one move that one undo takes back, and none
 * touches a given. With `clean`, a digit that clashes with nothing is taken from its peers' notes;
 * they get it back when it goes. Those that need the solution need game_prepare_review first. */
#ifndef NONET_GAME_MOVES_H
#define NONET_GAME_MOVES_H

#include "game/game.h"

game_status game_enter(game_state *game, int cell, int digit, bool clean);

/* Erases the cell's digit or, if it has none, its notes. */
game_status game_erase(game_state *game, int cell);

/* Taking a note away rules its digit out, unless it has only just been written. */
game_status game_toggle_note(game_state *game, int cell, int digit);

/* Marks every digit that is neither seen from a cell nor ruled out of it. */
game_status game_fill_notes(game_state *game);

/* Also forgets what was ruled out. */
game_status game_clear_notes(game_state *game);

game_status game_apply_step(game_state *game, const nonet_step *step, bool clean);

/* Erases wrong digits and puts back true ones that were ruled out. */
game_status game_fix_mistakes(game_state *game);

/* Fills the board, keeping the right entries. Changes nothing if the puzzle has no solution. */
game_status game_solve(game_state *game);

game_status game_restart(game_state *game);

/* Returns to the last position without a mistake, with the notes that it had. */
game_status game_go_back(game_state *game, nonet_budget budget);

#endif
