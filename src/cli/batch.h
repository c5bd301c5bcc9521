/* Answers the puzzles of a command's inputs, on all threads, in order and in constant memory. */
#ifndef NONET_CLI_BATCH_H
#define NONET_CLI_BATCH_H

#include "cli/output.h"
#include "core/format/entry.h"
#include "core/solve/batch.h"
#include "io/json.h"

typedef struct {
    const cli_request *request;
    const nonet_entry *entry; /* a fault is already reported */
    nonet_task *task;         /* what the kernel made of it; NULL unless it is a plain 9x9 */
    const char *source;
    cli_output *output;
    nonet_deadline deadline; /* that of --timeout */
} cli_puzzle;

typedef struct {
    cli_status (*answer)(const cli_puzzle *puzzle); /* called from any thread */
    int kernel_limit; /* the solutions that the kernel is to look for first; 0 for no kernel */
    int cost;         /* of one answer, roughly, in plain solves */
    bool takes_mini;
} cli_answerer;

cli_status cli_answer_each(const cli_request *request, const cli_answerer *answerer);

/* Notes "SOURCE:LINE: MESSAGE" for standard error. */
void cli_remark(const cli_puzzle *puzzle, const char *message);

/* Adds a line to the answer. */
void cli_say(const cli_puzzle *puzzle, const char *line);

/* The same for JSON, which it takes over. NULL is a lack of memory. */
void cli_say_json(const cli_puzzle *puzzle, json_t *object);

#endif
