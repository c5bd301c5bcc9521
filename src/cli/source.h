/* A command's inputs, read in turn: files, standard input, or puzzles given as arguments. */
#ifndef NONET_CLI_SOURCE_H
#define NONET_CLI_SOURCE_H

#include <stdatomic.h>
#include <stddef.h>

#include "cli/options.h"
#include "core/format/reader.h"

typedef struct {
    const cli_request *request;
    nonet_entry_handler *handle;
    void *context;
    bool takes_mini;     /* if not, the mini grid is a fault */
    bool wants_work;     /* a player's, after each puzzle that has any */
    const char *name;    /* of the present input */
    int64_t bytes_read;  /* and handed to the reader */
    int64_t total_bytes; /* 0 if it is not known */
    atomic_bool cancelled;

    int next_operand;
    nonet_reader *reader; /* NULL between inputs */
    int descriptor;       /* or -1 if the input is all in memory */
    bool is_flushed;      /* since the last read */
    int64_t timeout_ms;   /* when the reader must stop solving; or 0 */
    const char *next, *end;
    char bytes[1 << 16];
} cli_source;

void cli_source_open(cli_source *source, const cli_request *request, bool takes_mini,
                     nonet_entry_handler *handle, void *context);

typedef enum {
    CLI_READ_ON,
    CLI_AT_PAUSE, /* an input has ended, or the next step may wait for one */
    CLI_AT_END,
} cli_source_state;

/* Reads about a line. Unless `may_wait`, it pauses where it would have to. */
cli_source_state cli_source_step(cli_source *source, bool may_wait);

void cli_source_close(cli_source *source);

/* Tells a puzzle, even a mistyped one, from the name of a file that is not there. */
bool cli_looks_like_puzzle(const char *text, int size);

#endif
