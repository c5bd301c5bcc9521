#include "core/hint/map.h"

bool nonet_map_init(nonet_map *map, const nonet_board *board)
{
    const nonet_geometry *geometry = &board->geometry;
    if (geometry->size > NONET_MAP_SIZE)
        return false;

    *map = (nonet_map){.board = board};
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        for (int kind = 0; kind < NONET_HOUSE_KINDS; kind++)
            map->houses[geometry->houses_of[cell][kind]] |= nonet_cell(cell);
        FOR_EACH_BIT (digit, board->candidates[cell])
            map->with[digit] |= nonet_cell(cell);
        if (board->grid.cells[cell] == 0)
            map->empty |= nonet_cell(cell);
    }
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        for (int kind = 0; kind < NONET_HOUSE_KINDS; kind++)
            map->peers[cell] |= map->houses[geometry->houses_of[cell][kind]] & ~nonet_cell(cell);
    }
    return true;
}

nonet_cells nonet_seeing_all(const nonet_map *map, nonet_cells cells)
{
    nonet_cells seeing = map->empty;
    FOR_EACH_CELL (cell, cells)
        seeing &= map->peers[cell];
    return seeing;
}

nonet_cells nonet_seeing_any(const nonet_map *map, nonet_cells cells)
{
    nonet_cells seeing = NONET_NO_CELLS;
    FOR_EACH_CELL (cell, cells)
        seeing |= map->peers[cell];
    return seeing;
}

nonet_set nonet_digits_in(const nonet_board *board, nonet_cells cells)
{
    nonet_set digits = 0;
    FOR_EACH_CELL (cell, cells)
        digits |= board->candidates[cell];
    return digits;
}

int nonet_house_around(const nonet_geometry *geometry, nonet_cells cells)
{
    for (int kind = 0; kind < NONET_HOUSE_KINDS; kind++) {
        int house = geometry->houses_of[nonet_first_cell(cells)][kind];
        bool holds_all = true;
        FOR_EACH_CELL (cell, cells)
            holds_all = holds_all && geometry->houses_of[cell][kind] == house;
        if (holds_all)
            return house;
    }
    return -1;
}

void nonet_each_subset(const nonet_board *board, nonet_cells cells, nonet_subset_visitor *visit,
                       void *context)
{
    /* Each new cell doubles the list: the subsets so far, and each of them with that cell. */
    nonet_cells subsets[1 << NONET_MAP_SIZE];
    nonet_set digits[1 << NONET_MAP_SIZE];
    subsets[0] = NONET_NO_CELLS;
    digits[0] = 0;
    int known = 1;
    FOR_EACH_CELL (cell, cells) {
        for (int i = known; i < 2 * known; i++) {
            subsets[i] = subsets[i - known] | nonet_cell(cell);
            digits[i] = digits[i - known] | board->candidates[cell];
            visit(context, subsets[i], nonet_count((nonet_set)i), digits[i]);
        }
        known *= 2;
    }
}
