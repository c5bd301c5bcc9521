/* The last stage: cells as they were written become digits, and an entry. */
#ifndef NONET_CORE_FORMAT_READ_SYMBOLS_H
#define NONET_CORE_FORMAT_READ_SYMBOLS_H

#include "core/format/read/sink.h"
#include "core/format/read/split.h"

/* Emits a fault, and returns true, if one of the cells has no place in a grid of that shape.
 * `lines` has the line of each row, or just one for a puzzle on one line. */
bool nonet_refuse_stray(nonet_sink *sink, const nonet_split *cells, nonet_shape shape,
                        const int64_t *lines, bool one_line);

/* Emits a whole grid, or its first stray. */
void nonet_emit_cells(nonet_sink *sink, const nonet_split *cells, nonet_shape shape,
                      const int64_t *lines, bool one_line);

/* Emits a puzzle on one line, whose size its number of cells tells; or what is wrong with it. */
void nonet_emit_whole(nonet_sink *sink, const nonet_split *cells, int64_t line);

#endif
