#include "core/puzzle/grid.h"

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
    return nonet_same_shape(grid->shape, other->shape) &&
           memcmp(grid->cells, other->cells, (size_t)nonet_shape_cells(grid->shape)) == 0;
}

int nonet_grid_first_difference(const nonet_grid *grid, const nonet_grid *other)
{
    int cell = 0;
    while (grid->cells[cell] == other->cells[cell])
        cell++;
    return cell;
}

bool nonet_grid_is_in_range(const nonet_grid *grid)
{
    if (!grid || !nonet_shape_is_valid(grid->shape))
        return false;
    uint8_t highest = 0;
    for (int cell = 0; cell < nonet_shape_cells(grid->shape); cell++)
        highest = grid->cells[cell] > highest ? grid->cells[cell] : highest;
    return highest <= nonet_shape_size(grid->shape);
}

static bool find_clash_in(const nonet_grid *grid, int house, const uint16_t *cells, int count,
                          nonet_clash *clash)
{
    nonet_set seen = 0;
    int holder[NONET_MAX_SIZE + 1] = {0};
    for (int slot = 0; slot < count; slot++) {
        int digit = grid->cells[cells[slot]];
        if (digit != 0 && nonet_has(seen, digit)) {
            *clash = (nonet_clash){digit, house, {holder[digit], cells[slot]}};
            return true;
        }
        seen |= nonet_bit(digit);
        holder[digit] = cells[slot];
    }
    return false;
}

bool nonet_grid_find_clash(const nonet_grid *grid, nonet_clash *clash)
{
    static const uint16_t mini_box[] = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    if (nonet_shape_is_mini(grid->shape))
        return find_clash_in(grid, NONET_BOX * nonet_shape_size(grid->shape), mini_box,
                             COUNT_OF(mini_box), clash);
    nonet_geometry geometry;
    nonet_geometry_init(&geometry, grid->shape);
    for (int house = 0; house < geometry.house_count; house++) {
        if (find_clash_in(grid, house, geometry.cells_of[house], geometry.size, clash))
            return true;
    }
    return false;
}

nonet_phrase nonet_clash_phrase(nonet_shape shape, const nonet_clash *clash,
                                nonet_alphabet alphabet)
{
    int size = nonet_shape_size(shape);
    return nonet_phrase_of("%c twice in %s: %s", nonet_symbols_of(alphabet)[clash->digit],
                           nonet_house_name(size, clash->house).text,
                           nonet_cell_list(size, clash->cells, 2, "and").text);
}

nonet_set nonet_digits_seen(const nonet_grid *grid, const nonet_geometry *geometry, int cell)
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
