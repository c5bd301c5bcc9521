/* Which cells make up which house (a row, column or box), for any box shape. */
#ifndef NONET_CORE_PUZZLE_GEOMETRY_H
#define NONET_CORE_PUZZLE_GEOMETRY_H

#include <stdbool.h>
#include <stdint.h>

#include "core/nonet.h"

enum {
    NONET_MAX_HOUSES = 3 * NONET_MAX_SIZE
};

#define NONET_9X9 ((nonet_shape){.box_rows = 3, .box_cols = 3})

/* The beginner's grid: three rows of three cells, which are one box and hold 1 to 9. It is no valid
 * shape and has no geometry; it can only be read, checked, solved and written. */
#define NONET_MINI ((nonet_shape){.box_rows = 3, .box_cols = 1})

typedef enum {
    NONET_ROW,
    NONET_COLUMN,
    NONET_BOX,
    NONET_HOUSE_KINDS,
} nonet_house_kind;

/* Cells are numbered row by row from 0. Houses are numbered rows first, then columns, then boxes.
 */
typedef struct {
    nonet_shape shape;
    int size; /* digits, and cells in a house */
    int cell_count;
    int house_count;
    uint16_t cells_of[NONET_MAX_HOUSES][NONET_MAX_SIZE];
    uint8_t houses_of[NONET_MAX_CELLS][NONET_HOUSE_KINDS];
    uint8_t slots_of[NONET_MAX_CELLS][NONET_HOUSE_KINDS]; /* the cell's index in each house */
} nonet_geometry;

static inline int nonet_shape_size(nonet_shape shape)
{
    return shape.box_rows * shape.box_cols;
}

static inline int nonet_shape_cells(nonet_shape shape)
{
    return nonet_shape_size(shape) * nonet_shape_size(shape);
}

static inline bool nonet_same_shape(nonet_shape shape, nonet_shape other)
{
    return shape.box_rows == other.box_rows && shape.box_cols == other.box_cols;
}

static inline bool nonet_shape_is_mini(nonet_shape shape)
{
    return nonet_same_shape(shape, NONET_MINI);
}

static inline int nonet_shape_digits(nonet_shape shape)
{
    return nonet_shape_is_mini(shape) ? nonet_shape_cells(shape) : nonet_shape_size(shape);
}

bool nonet_shape_is_valid(nonet_shape shape);

/* The usual boxes for a size: as square as can be, and wider than tall. Size 3 is the mini grid.
 * A size that has no boxes, such as 7, gets a shape that is not valid. */
nonet_shape nonet_shape_for(int size);

/* `shape` must be valid. */
void nonet_geometry_init(nonet_geometry *geometry, nonet_shape shape);

static inline nonet_house_kind nonet_kind_of(const nonet_geometry *geometry, int house)
{
    return (nonet_house_kind)((house >= geometry->size) + (house >= 2 * geometry->size));
}

/* The house of `kind` with the given index, counted from 0. */
static inline int nonet_house(const nonet_geometry *geometry, nonet_house_kind kind, int index)
{
    return (int)kind * geometry->size + index;
}

static inline bool nonet_in_house(const nonet_geometry *geometry, int cell, int house)
{
    return geometry->houses_of[cell][nonet_kind_of(geometry, house)] == house;
}

/* A house that holds both cells, or -1. */
int nonet_shared_house(const nonet_geometry *geometry, int cell, int other);

/* Whether two different cells share a house, and so cannot hold the same digit. */
static inline bool nonet_sees(const nonet_geometry *geometry, int cell, int other)
{
    return cell != other && nonet_shared_house(geometry, cell, other) >= 0;
}

#endif
