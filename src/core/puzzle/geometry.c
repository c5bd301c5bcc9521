#include "core/puzzle/geometry.h"

#include <string.h>

bool nonet_shape_is_valid(nonet_shape shape)
{
    return shape.box_rows >= 2 && shape.box_rows <= NONET_MAX_SIZE && shape.box_cols >= 2 &&
           shape.box_cols <= NONET_MAX_SIZE && nonet_shape_size(shape) <= NONET_MAX_SIZE;
}

nonet_shape nonet_shape_for(int size)
{
    nonet_shape shape = {1, size};
    for (int rows = 2; rows * rows <= size; rows++) {
        if (size % rows == 0)
            shape = (nonet_shape){rows, size / rows};
    }
    return size == nonet_shape_size(NONET_MINI) ? NONET_MINI : shape;
}

static void add_house(nonet_geometry *geometry, nonet_house_kind kind, const uint16_t *cells,
                      const char *name)
{
    int house = geometry->house_count++;
    int digit_count = geometry->digit_count;
    int word_count = (geometry->cell_count + 63) / 64;
    nonet_cell_set members = {0};
    for (int slot = 0; slot < digit_count; slot++)
        members.words[cells[slot] >> 6] |= (uint64_t)1 << (cells[slot] & 63);
    geometry->kinds[house] = (uint8_t)kind;
    geometry->names[house] = name;
    geometry->cell_sets[house] = members;

    for (int slot = 0; slot < digit_count; slot++) {
        int cell = geometry->cells_of[house][slot] = cells[slot];
        int index = geometry->house_count_of[cell]++;
        geometry->houses_of[cell][index] = (uint8_t)house;
        geometry->slots_of[cell][index] = (uint8_t)slot;
        for (int word = 0; word < word_count; word++)
            geometry->peers[cell].words[word] |= members.words[word];
        geometry->peers[cell].words[cell >> 6] &= ~((uint64_t)1 << (cell & 63));
    }
}

/* Tiles the grid with houses that are `height` by `width` cells, in reading order. */
static void tile(nonet_geometry *geometry, nonet_house_kind kind, int height, int width)
{
    int size = geometry->size;
    for (int top = 0; top < size; top += height) {
        for (int left = 0; left < size; left += width) {
            uint16_t cells[NONET_MAX_SIZE] = {0};
            int count = 0;
            for (int row = top; row < top + height; row++) {
                for (int col = left; col < left + width; col++)
                    cells[count++] = (uint16_t)(row * size + col);
            }
            add_house(geometry, kind, cells, NULL);
        }
    }
}

void nonet_geometry_init(nonet_geometry *geometry, nonet_shape shape)
{
    int size = nonet_shape_size(shape);
    geometry->shape = shape;
    geometry->size = size;
    geometry->digit_count = nonet_shape_digits(shape);
    geometry->cell_count = size * size;
    geometry->house_count = 0;
    memset(geometry->house_count_of, 0, sizeof geometry->house_count_of);
    memset(geometry->peers, 0, (size_t)geometry->cell_count * sizeof geometry->peers[0]);
    if (nonet_same_shape(shape, NONET_MINI)) {
        tile(geometry, NONET_BOX, size, size);
        return;
    }
    tile(geometry, NONET_ROW, 1, size);
    tile(geometry, NONET_COLUMN, size, 1);
    tile(geometry, NONET_BOX, shape.box_rows, shape.box_cols);
}

bool nonet_geometry_add_house(nonet_geometry *geometry, const uint16_t *cells, const char *name)
{
    int extra_count = 0;
    for (int house = 0; house < geometry->house_count; house++)
        extra_count += nonet_kind_of(geometry, house) == NONET_EXTRA_HOUSE;
    if (extra_count == NONET_MAX_EXTRA_HOUSES)
        return false;
    add_house(geometry, NONET_EXTRA_HOUSE, cells, name);
    return true;
}
