/* Turns bytes into puzzles: one to a line, or as grids, any number of them, in constant memory. */
#ifndef NONET_READER_H
#define NONET_READER_H

#include <stddef.h>

#include "core/board.h"

/* A puzzle, or the fault that stands in its place. */
typedef struct {
    const nonet_position *position; /* NULL for a fault */
    const char *fault;
    int64_t
        line; /* from 1: where the puzzle starts or the fault is; 0 if no one line is at fault */
    bool one_line;
} nonet_entry;

/* `entry` lasts only for the call. */
typedef void nonet_entry_handler(const nonet_entry *entry, void *context);

enum {
    NONET_MAX_LINE = 16384
};

typedef struct {
    nonet_entry_handler *handle;
    void *context;
    nonet_shape shape;
    int64_t entry_count;

    char text[NONET_MAX_LINE + 1]; /* the line so far */
    size_t length;
    bool too_long;
    bool after_return;
    bool binary;
    int64_t line_number;

    nonet_position position; /* the grid so far */
    int rows;
    bool damaged;       /* its fault is reported, and its other rows are being passed over */
    bool double_spaced; /* a gap follows every row */
    int64_t first_row_line;
    int64_t last_row_line;
} nonet_reader;

void nonet_reader_start(nonet_reader *reader, nonet_entry_handler *handle, void *context);

/* The input may be cut into pieces anywhere. Each entry is handled as soon as it is whole. */
void nonet_reader_feed(nonet_reader *reader, const char *bytes, size_t length);

/* Ends the input. One that held no puzzle at all is a fault. */
void nonet_reader_finish(nonet_reader *reader);

/* Reads the first puzzle of `text`. Returns false, and says why, if it has a fault instead. */
bool nonet_read_one(const char *text, nonet_position *position, nonet_phrase *fault);

#endif
