/* Rows whose extent is settled become a puzzle, or a fault, or prove to be text. */
#ifndef NONET_CORE_FORMAT_READ_ROWS_H
#define NONET_CORE_FORMAT_READ_ROWS_H

#include "core/format/read/vote.h"

void nonet_emit_rows(nonet_sink *sink, const nonet_reading *reading);

/* Lines of sixteen cells are 4x4 puzzles, not the rows of a 16x16, if they keep to 1 to 4. */
bool nonet_are_small_puzzles(const nonet_sink *sink, const nonet_reading *reading);

/* Returns whether they were. */
bool nonet_emit_small_puzzles(nonet_sink *sink, const nonet_reading *reading);

#endif
