/* Counting the solutions of one puzzle, on all threads if it takes long. */
#ifndef NONET_CLI_LARGE_COUNT_H
#define NONET_CLI_LARGE_COUNT_H

#include "cli/batch.h"

/* Returns the number up to `limit`, or NONET_UNDECIDED after --timeout. */
int64_t cli_count_solutions(const cli_query *query, int64_t limit);

#endif
