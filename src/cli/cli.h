/* The command line. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "game/launch.h"

/* Plays a game and returns an exit status. It is passed in so that this layer needs no screen. */
typedef int cli_player(const game_launch *launch);

/* Runs the command that the arguments name and returns the exit status. */
int cli_run(int argc, char **argv, cli_player *play);

#endif
