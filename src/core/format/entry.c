#include "core/format/entry.h"

#include <string.h>

nonet_grid nonet_entry_grid(const nonet_entry *entry)
{
    nonet_grid grid = {.shape = entry->shape};
    memcpy(grid.cells, entry->cells, (size_t)nonet_shape_cells(entry->shape));
    return grid;
}

void nonet_entry_puzzle(const nonet_entry *entry, nonet_puzzle *puzzle)
{
    nonet_puzzle_reset(puzzle, entry->shape, entry->givens ? entry->givens : entry->cells);
    if (entry->rules)
        nonet_puzzle_add_rules(puzzle, entry->rules);
}

nonet_position nonet_entry_position(const nonet_entry *entry, const nonet_puzzle *puzzle)
{
    nonet_position position = {.puzzle = puzzle, .grid = nonet_entry_grid(entry)};
    if (entry->removed)
        memcpy(position.removed, entry->removed,
               (size_t)puzzle->geometry.cell_count * sizeof *entry->removed);
    return position;
}

bool nonet_entry_has_eliminations(const nonet_entry *entry, const nonet_puzzle *puzzle)
{
    if (!entry->removed)
        return false;
    nonet_grid grid = nonet_entry_grid(entry);
    for (int cell = 0; cell < puzzle->geometry.cell_count; cell++) {
        if (!grid.cells[cell] &&
            (entry->removed[cell] & ~nonet_digits_seen(&grid, &puzzle->geometry, cell)))
            return true;
    }
    return false;
}
