/* Typing a puzzle at a terminal. */
#ifndef CLI_PROMPT_H
#define CLI_PROMPT_H

#include "core/text/phrase.h"

/* Asks for one row at a time, again after a slip, and returns the rows as text. A whole puzzle on
 * the first line is taken too. The text is short of rows if the input ends early. */
nonet_phrase cli_prompt_for_puzzle(void);

#endif
