#include "core/puzzle/geometry.h"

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

static void join_house(nonet_geometry *geometry, int cell, nonet_house_kind kind, int index,
                       int slot)
{
    int house = nonet_house(geometry, kind, index);
    geometry->cells_of[house][slot] = (uint16_t)cell;
    geometry->houses_of[cell][kind] = (uint8_t)house;
    geometry->slots_of[cell][kind] = (uint8_t)slot;
}

void nonet_geometry_init(nonet_geometry *geometry, nonet_shape shape)
{
    int size = nonet_shape_size(shape);
    geometry->shape = shape;
    geometry->size = size;
    geometry->cell_count = size * size;
    geometry->house_count = NONET_HOUSE_KINDS * size;

    int boxes_across = shape.box_rows;
    for (int row = 0; row < size; row++) {
        for (int col = 0; col < size; col++) {
            int cell = row * size + col;
            int box = row / shape.box_rows * boxes_across + col / shape.box_cols;
            int slot_in_box = row % shape.box_rows * shape.box_cols + col % shape.box_cols;
            join_house(geometry, cell, NONET_ROW, row, col);
            join_house(geometry, cell, NONET_COLUMN, col, row);
            join_house(geometry, cell, NONET_BOX, box, slot_in_box);
        }
    }
}

int nonet_shared_house(const nonet_geometry *geometry, int cell, int other)
{
    for (int kind = 0; kind < NONET_HOUSE_KINDS; kind++) {
        if (geometry->houses_of[cell][kind] == geometry->houses_of[other][kind])
            return geometry->houses_of[cell][kind];
    }
    return -1;
}
