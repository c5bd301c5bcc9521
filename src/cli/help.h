/* Help text, made from the command and option tables. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

/* Prints the help of one command, or of the program when `command` is NULL. */
void cli_print_help(const cli_command *command);

#endif
