/* All the puzzles of a command's inputs at once, for the commands that need them so. */
#ifndef NONET_CLI_COLLECTION_H
#define NONET_CLI_COLLECTION_H

#include "cli/options.h"

enum {
    CLI_MAX_COLLECTED = 100000
};

typedef struct {
    nonet_grid *puzzles; /* the caller frees it */
    int count, capacity;
    nonet_phrase first_fault; /* as a sentence; every fault also goes to standard error */
    cli_status status;
} cli_collection;

/* A full grid that solves the puzzle before it is that puzzle's answer, and is left out. */
cli_collection cli_collect(const cli_request *request);

#endif
