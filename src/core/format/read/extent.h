/* Where the first grid of some rows starts and ends. Blank lines may stand within a grid or between
 * two, and a spreadsheet's look just like empty rows. */
#ifndef NONET_CORE_FORMAT_READ_EXTENT_H
#define NONET_CORE_FORMAT_READ_EXTENT_H

#include "core/format/read/vote.h"

/* How many of the first rows belong to no grid. `follows_grid` is whether one stood just above. */
int nonet_padding_at_start(const nonet_sink *sink, const nonet_reading *reading, bool follows_grid);

/* How many rows make the first grid, whole or faulty. */
int nonet_extent_of_first(const nonet_sink *sink, const nonet_reading *reading);

#endif
