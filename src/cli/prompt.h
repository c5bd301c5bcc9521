/* Typing a puzzle at a terminal. */
#ifndef NONET_CLI_PROMPT_H
#define NONET_CLI_PROMPT_H

#include <stddef.h>

/* Asks for one row at a time, again after a slip, and writes the rows to `text`. A whole puzzle on
 * the first line is taken too. `size` is 0 for 9x9. Returns the length of the text, which is short
 * of rows if the input ends early. */
size_t cli_prompt_for_puzzle(int size, char *text, size_t capacity);

#endif
