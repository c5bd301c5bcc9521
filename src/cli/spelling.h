/* Names as people type them: in any case, and sometimes wrongly. */
#ifndef NONET_CLI_SPELLING_H
#define NONET_CLI_SPELLING_H

#include "core/base/text.h"

/* The name with that index, or NULL past the last. */
typedef const char *cli_names(int index);

/* The index of the name, or -1. Case does not matter, nor a space or '_' in place of '-'. */
int cli_choice_named(cli_names *names, const char *typed);

/* The name that `typed` is probably a slip for, or NULL. */
const char *cli_closest(cli_names *names, const char *typed);

/* "did you mean 'PREFIXNAME'?" or, if none is close, "see 'HELP'". */
nonet_phrase cli_suggestion(cli_names *names, const char *typed, const char *prefix,
                            const char *help);

#endif
