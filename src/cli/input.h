/* Walks the puzzles of a command's inputs: files, standard input, or puzzles given as arguments. */
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include "cli/command.h"
#include "core/solve/search.h"
#include "core/text/reader.h"

typedef struct {
    const cli_request *request;
    const nonet_entry *entry; /* with no position if it is a fault, which is already reported */
    const char *source;
    int64_t index; /* among all the entries of all the inputs */
    void *context;
} cli_puzzle;

typedef cli_status cli_answerer(const cli_puzzle *puzzle);

/* Calls `answer` for each entry, in order, and returns the worst status met. */
cli_status cli_answer_each(const cli_request *request, cli_answerer *answer, void *context);

/* Writes "nonet: SOURCE:LINE: MESSAGE" to standard error. */
void cli_remark(const cli_puzzle *puzzle, const char *message);

static inline cli_status cli_status_of(nonet_verdict verdict)
{
    return verdict == NONET_UNIQUE ? CLI_OK : CLI_NOT_UNIQUE;
}

#endif
