/* All the puzzles of the inputs at once, for the commands that need them so. */
#ifndef NONET_CLI_COLLECTION_H
#define NONET_CLI_COLLECTION_H

#include "cli/options.h"

enum {
    CLI_MAX_COLLECTED = 100000
};

typedef struct {
    game_compact_puzzle *puzzles;
    int count, capacity;
    game_imported_cell *work;
    int work_count, work_capacity;
    nonet_phrase first_fault; /* as a sentence; every fault also goes to standard error */
    cli_status status;
} cli_collection;

/* A full grid that solves the puzzle before it is that puzzle's answer, and is left out. Without
 * `keeps_work`, a puzzle is its digits alone, and any eliminations that go are remarked on. */
cli_collection cli_collect(const cli_request *request, bool keeps_work);
void cli_collection_free(cli_collection *all);

#endif
