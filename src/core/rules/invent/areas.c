#include "core/rules/invent/areas.h"

nonet_cells nonet_neighbours(int size, nonet_cells area)
{
    nonet_cells around = NONET_NO_CELLS;
    FOR_EACH_CELL (cell, area) {
        int col = cell % size;
        around |= nonet_cell_bit(col > 0 ? cell - 1 : cell) |
                  nonet_cell_bit(col < size - 1 ? cell + 1 : cell) |
                  nonet_cell_bit(cell >= size ? cell - size : cell) |
                  nonet_cell_bit(cell + size < size * size ? cell + size : cell);
    }
    return around & ~area;
}

bool nonet_is_connected(int size, nonet_cells area)
{
    for (nonet_cells edge = nonet_cell_bit(nonet_first_cell(area)); nonet_any(edge);) {
        area &= ~edge;
        edge = nonet_neighbours(size, edge) & area;
    }
    return !nonet_any(area);
}

nonet_extent nonet_extent_of(int size, nonet_cells area)
{
    int top = nonet_first_cell(area) / size;
    int bottom = top;
    int left = size;
    int right = 0;
    FOR_EACH_CELL (cell, area) {
        bottom = cell / size;
        left = cell % size < left ? cell % size : left;
        right = cell % size > right ? cell % size : right;
    }
    return (nonet_extent){bottom - top + 1, right - left + 1};
}

int nonet_random_cell(nonet_cells cells, nonet_rng *rng)
{
    int skip = nonet_any(cells) ? nonet_rng_below(rng, nonet_cell_count(cells)) : 0;
    FOR_EACH_CELL (cell, cells) {
        if (skip-- == 0)
            return cell;
    }
    return -1;
}

int nonet_list_cells(nonet_cells cells, uint16_t *list)
{
    int count = 0;
    FOR_EACH_CELL (cell, cells)
        list[count++] = (uint16_t)cell;
    return count;
}
