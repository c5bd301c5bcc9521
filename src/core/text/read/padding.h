/* In a spreadsheet a blank line between grids looks just like a grid's empty row. */
#ifndef NONET_CORE_TEXT_READ_PADDING_H
#define NONET_CORE_TEXT_READ_PADDING_H

#include "core/text/read/vote.h"

static inline bool nonet_may_be_padding(const nonet_row *row)
{
    return nonet_is_hollow(row) && !row->census.blank;
}

/* How many of the first rows belong to no grid. `follows_grid` is whether one stood just above. */
int nonet_padding_at_start(const nonet_reading *reading, bool follows_grid);

#endif
