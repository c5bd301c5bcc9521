#include "core/grid.h"

#include <string.h>

int nonet_grid_filled(const nonet_grid *grid)
{
    int filled = 0;
    for (int cell = 0; cell < nonet_shape_cells(grid->shape); cell++)
        filled += grid->cells[cell] != 0;
    return filled;
}

bool nonet_grid_equal(const nonet_grid *grid, const nonet_grid *other)
{
    return grid->shape.box_rows == other->shape.box_rows &&
           grid->shape.box_cols == other->shape.box_cols &&
           memcmp(grid->cells, other->cells, (size_t)nonet_shape_cells(grid->shape)) == 0;
}

bool nonet_grid_find_clash(const nonet_grid *grid, nonet_clash *clash)
{
    nonet_geometry geometry;
    nonet_geometry_init(&geometry, grid->shape);

    for (int house = 0; house < geometry.house_count; house++) {
        nonet_set seen = 0;
        int holder[NONET_MAX_SIZE + 1] = {0};
        for (int slot = 0; slot < geometry.size; slot++) {
            int cell = geometry.cells_of[house][slot];
            int digit = grid->cells[cell];
            if (digit != 0 && nonet_has(seen, digit)) {
                *clash = (nonet_clash){digit, house, {holder[digit], cell}};
                return true;
            }
            seen |= nonet_bit(digit);
            holder[digit] = cell;
        }
    }
    return false;
}

nonet_phrase nonet_clash_phrase(nonet_shape shape, const nonet_clash *clash)
{
    int size = nonet_shape_size(shape);
    return nonet_phrase_of("%c twice in %s: %s", nonet_symbol(clash->digit),
                           nonet_house_name(size, clash->house).text,
                           nonet_cell_list(size, clash->cells, 2, "and").text);
}

nonet_set nonet_grid_seen(const nonet_grid *grid, const nonet_geometry *geometry, int cell)
{
    nonet_set seen = 0;
    for (int kind = 0; kind < NONET_HOUSE_KINDS; kind++) {
        const uint16_t *house = geometry->cells_of[geometry->houses_of[cell][kind]];
        for (int slot = 0; slot < geometry->size; slot++) {
            if (house[slot] != cell)
                seen |= nonet_bit(grid->cells[house[slot]]);
        }
    }
    return seen & nonet_all_digits(geometry->size);
}
