/* The command table, which dispatch reads, and the help that is made from it. */
#ifndef NONET_CLI_COMMAND_H
#define NONET_CLI_COMMAND_H

#include "cli/options.h"

typedef struct {
    const char *name;
    const char *operands; /* as help shows them */
    int max_operands;
    nonet_set options; /* of cli_option_id */
    const char *summary;
    cli_status (*run)(const cli_request *request);
} cli_command;

/* NULL past the end. */
const cli_command *cli_command_at(int index);
const char *cli_command_name(int index);
const cli_command *cli_command_named(const char *name);

#define CLI_ABOUT_INPUT                                                               \
    "INPUT is a file, - for standard input, or the puzzle itself. Lines, grids,\n"    \
    "pencil marks, CSV, JSON, XML and links are all read, with . or 0 for a blank.\n" \
    "A variant is a Solo id, f-puzzles JSON or a link, or a killer or jigsaw in text."

#define CLI_ABOUT_STATUS                                           \
    "0; 1 if a puzzle has no solution or several, or timed out;\n" \
    "2 for bad input or usage."

/* Prints the help of one command, or of the program when `command` is NULL. */
void cli_print_help(const cli_command *command);

#endif
