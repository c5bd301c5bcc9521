/* The game on a terminal. */
#ifndef UI_APP_H
#define UI_APP_H

#include "game/launch.h"

/* Plays until the player leaves, and returns the exit status. */
int ui_play(const game_launch *launch);

#endif
