/* The persistence's care of games: saving, recording, dealing, opening and putting away. */
#ifndef NONET_UI_KEEPER_GAMES_H
#define NONET_UI_KEEPER_GAMES_H

#include "ui/keeper/keeper.h"

/* Puts the first game in the model: the one asked for, else the last one, else a new one. */
void ui_launch_game(ui_persistence *persistence, ui_model *model, const game_launch *launch);

/* Performs those of the effects that concern games and their statistics. */
void perform_game_effects(ui_persistence *persistence, ui_model *model, ui_effects effects);

#endif
