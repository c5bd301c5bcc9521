/* What `solve`, `check` and `count` share: one puzzle's solutions, within --timeout. */
#ifndef NONET_CLI_SOLVING_H
#define NONET_CLI_SOLVING_H

#include "cli/batch.h"

/* Returns their number, up to `limit`, or NONET_UNDECIDED. The first `keep`, at most two, are
 * written to `solutions`; but the second is only sure to be right up to where it differs. */
int64_t cli_find_solutions(const cli_puzzle *puzzle, int64_t limit, nonet_grid *solutions,
                           int keep);

static inline cli_status cli_status_of(int64_t solution_count)
{
    return solution_count == 1 ? CLI_OK : CLI_NOT_UNIQUE;
}

/* "none", "unique", "multiple" or "timeout". */
const char *cli_outcome_name(int64_t solution_count);

#endif
