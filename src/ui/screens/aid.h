/* The keys that help the player: check, go back and solve. Each makes the game an aided one. */
#ifndef NONET_UI_SCREENS_AID_H
#define NONET_UI_SCREENS_AID_H

#include "ui/model.h"

ui_effects ui_check(ui_model *model);
ui_effects ui_go_back(ui_model *model);
ui_effects ui_solve(ui_model *model);

ui_effects ui_count_as_aid(ui_model *model);

/* Brings the game's analysis up to date. Returns false if that is cancelled or if the puzzle has no
 * solution, which it then says. */
bool ui_prepare_aid(ui_model *model);

/* Says that the puzzle has no solution or several, and why. Empty for a proper puzzle, and until
 * the game is diagnosed. */
ui_message ui_verdict_message(const game_state *game);

#endif
