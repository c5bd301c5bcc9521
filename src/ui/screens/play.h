/* The parts of the play screen: keys (play.c), help for the player (aid.c), drawing (play_view.c).
 */
#ifndef UI_PLAY_H
#define UI_PLAY_H

#include "ui/screen.h"

enum {
    UI_CELEBRATION_MS = 1200
};

/* What follows any change to the board: the hint goes, the result may settle, the game is saved. */
ui_effects ui_after_move(ui_model *model, game_status status);

/* Lets classic give way to a layout that shows marks, for the rest of this game. */
void ui_want_notes(ui_model *model);

static inline bool ui_cleans_notes(const ui_model *model)
{
    return model->settings.values[GAME_CLEAN_UP] == GAME_ON;
}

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

/* If the puzzle has no solution, says so and returns true. */
bool ui_refuses_unsolvable(ui_model *model);

/* Says that the puzzle has no solution or several, and why. Empty for a proper puzzle. */
ui_message ui_verdict_message(const nonet_grid *givens);

void ui_compose_play(const ui_model *model, ui_scene *scene);

/* The message that a board has when nothing else is being said. It may be empty. */
ui_message ui_standing_message(const ui_model *model);

#endif
