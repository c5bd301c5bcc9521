/* The command line. */
#ifndef NONET_CLI_CLI_H
#define NONET_CLI_CLI_H

#include "cli/options.h"

/* Runs the command that the arguments name and returns the exit status. */
int cli_run(int argc, char **argv, cli_player *play);

#endif
