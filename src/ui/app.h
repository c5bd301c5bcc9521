/* The game on a terminal. */
#ifndef NONET_UI_APP_H
#define NONET_UI_APP_H

#include "game/deal.h"

/* Plays until the player leaves, and returns the exit status. */
int ui_play(const game_launch *launch);

#endif
