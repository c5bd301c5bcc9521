/* The fifth stage: rows are gathered until it is clear where their grid ends. */
#ifndef NONET_CORE_FORMAT_READ_BLOCK_H
#define NONET_CORE_FORMAT_READ_BLOCK_H

#include "core/format/read/vote.h"

/* Starts zeroed, but for the sink. */
typedef struct {
    nonet_sink *sink;
    nonet_row rows[NONET_MAX_ROWS];
    int count;
    int gap, longest_gap; /* since the last row */
    bool after_divider;
    bool follows_grid; /* with no gap or text between */
    bool settling;
} nonet_block;

/* Takes any piece but text. */
void nonet_block_add(nonet_block *block, const char *text, int64_t line,
                     const nonet_profile *profile);

/* Whether the rows so far make whole puzzles. */
bool nonet_block_is_whole(const nonet_block *block);

/* Emits what the rows come to, and starts afresh. */
void nonet_block_close(nonet_block *block);

#endif
