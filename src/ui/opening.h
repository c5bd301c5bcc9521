/* Changes which game is in play: deals one, opens a saved one, or puts one away. */
#ifndef NONET_UI_OPENING_H
#define NONET_UI_OPENING_H

#include "game/deal.h"
#include "ui/saving.h"

/* Puts the first game in the model: the one asked for, else the last one, else a new one. */
void ui_launch_game(ui_persistence *persistence, ui_model *model, const game_launch *launch);

/* Performs those of the effects that do so. */
void ui_change_game(ui_persistence *persistence, ui_model *model, ui_effects effects);

#endif
