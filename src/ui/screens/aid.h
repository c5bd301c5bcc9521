/* The keys that help the player: hint, check, go back and solve. Each makes the game an
 * aided one. */
#ifndef NONET_UI_SCREENS_AID_H
#define NONET_UI_SCREENS_AID_H

#include "ui/model.h"

ui_effects ui_hint(ui_model *model);
ui_effects ui_hint_back(ui_model *model);
ui_effects ui_apply_hint(ui_model *model);
ui_effects ui_teach(ui_model *model);
ui_effects ui_check(ui_model *model);
ui_effects ui_go_back(ui_model *model);
ui_effects ui_solve(ui_model *model);

/* Gives a pending hint some more time. */
void ui_think(ui_model *model);

/* The technique that the hint shows, or NULL if it shows none. */
const nonet_technique *ui_hinted_technique(const game_hint *hint);

/* Brings the game's analysis up to date. Returns false if that is cancelled or if the puzzle has no
 * solution, which it then says. */
bool ui_prepare_aid(ui_model *model);

/* Says that the puzzle has no solution or several, and why. Empty for a proper puzzle, and until
 * the game is diagnosed. */
ui_message ui_verdict_message(const game_state *game);

#endif
