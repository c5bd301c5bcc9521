/* Arguments, parsed by the option table. */
#ifndef NONET_CLI_ARGUMENTS_H
#define NONET_CLI_ARGUMENTS_H

#include "cli/options.h"

/* Fills in all of `request` but `play`. Complains and returns false if an argument is wrong. */
bool cli_parse(int argc, char **argv, cli_request *request);

#endif
