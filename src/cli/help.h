/* Help text, made from the command and option tables. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

#define CLI_ABOUT_INPUT                                                            \
    "INPUT is a file, - for standard input, or the puzzle itself. Lines, grids,\n" \
    "pencil marks, CSV, JSON, XML and links are all read, with . or 0 for a blank."

#define CLI_ABOUT_STATUS                                           \
    "0; 1 if a puzzle has no solution or several, or timed out;\n" \
    "2 for bad input or usage."

/* Prints the help of one command, or of the program when `command` is NULL. */
void cli_print_help(const cli_command *command);

#endif
