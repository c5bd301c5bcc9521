#include "core/format/entry.h"

#include <string.h>

nonet_grid nonet_entry_grid(const nonet_entry *entry)
{
    nonet_grid grid = {.shape = entry->shape};
    memcpy(grid.cells, entry->cells, (size_t)nonet_shape_cells(entry->shape));
    return grid;
}

nonet_position nonet_entry_position(const nonet_entry *entry)
{
    size_t count = (size_t)nonet_shape_cells(entry->shape);
    nonet_grid grid = nonet_entry_grid(entry);
    nonet_position position = nonet_position_of(&grid);
    if (entry->givens)
        memcpy(position.givens.cells, entry->givens, count);
    if (entry->removed)
        memcpy(position.removed, entry->removed, count * sizeof *entry->removed);
    return position;
}
