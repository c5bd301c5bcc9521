/* A jigsaw may be written as two grids or lines: its givens, and then a number for each cell's
 * region. So a puzzle waits until the next is seen not to be its regions. */
#ifndef NONET_CORE_FORMAT_READ_REGION_MAP_H
#define NONET_CORE_FORMAT_READ_REGION_MAP_H

#include "core/format/entry.h"

/* Starts zeroed. */
typedef struct {
    bool is_waiting;
    nonet_entry entry;
    uint8_t cells[NONET_MAX_CELLS];
} nonet_waiting_puzzle;

static inline bool nonet_is_waiting(const nonet_waiting_puzzle *waiting, nonet_shape shape)
{
    return waiting->is_waiting && nonet_same_shape(waiting->entry.shape, shape);
}

/* Passes the entry to the handler: now, later, or as the regions of the one before. */
void nonet_deliver(nonet_waiting_puzzle *waiting, const nonet_reader_options *options,
                   const nonet_entry *entry);

/* A puzzle must be waiting. If `map`, which starts on `line`, is unsound, a fault takes its place.
 */
void nonet_deliver_with_regions(nonet_waiting_puzzle *waiting, const nonet_reader_options *options,
                                const uint8_t *map, int64_t line);

/* A quicker nonet_deliver for a line of 81 cells that follows another. Returns false, having done
 * nothing, unless that other is waiting and these cells are plainly not its regions. */
bool nonet_deliver_next_line(nonet_waiting_puzzle *waiting, const nonet_reader_options *options,
                             const uint8_t *cells);

void nonet_deliver_waiting(nonet_waiting_puzzle *waiting, const nonet_reader_options *options);

#endif
