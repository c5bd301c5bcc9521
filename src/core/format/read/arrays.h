/* The second stage: a line of JSON, XML or source code comes apart into the pieces that would be
 * lines of a plain file. An innermost list is a row, however it is laid out; a string is a line. */
#ifndef NONET_CORE_FORMAT_READ_ARRAYS_H
#define NONET_CORE_FORMAT_READ_ARRAYS_H

#include <stdbool.h>
#include <stdint.h>

enum {
    NONET_MAX_NESTING = 64
};

/* What merely stands between the rows of an array may not end their grid. */
typedef void nonet_piece_taker(void *context, const char *text, int64_t line, bool may_end_grid);

/* Starts zeroed, but for the first two. */
typedef struct {
    nonet_piece_taker *take;
    void *context;
    int depth;
    bool innermost;    /* the last bracket was an opening one */
    bool skips_next;   /* the last key named a solution */
    int skipped_depth; /* that solution's, while within it; else 0 */
    bool gave_row;     /* in this line */
    char list[4096];   /* the items so far of the innermost list */
    int list_length;
    int64_t list_line;
} nonet_arrays;

/* Overwrites `text`. Returns false if the nesting passes its limit. */
bool nonet_arrays_take(nonet_arrays *arrays, char *text, int64_t line);

/* Hands over a list that was never closed. */
void nonet_arrays_end(nonet_arrays *arrays);

#endif
