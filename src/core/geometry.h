/* Which cells make up which house (a row, column or box), for any box shape. */
#ifndef NONET_GEOMETRY_H
#define NONET_GEOMETRY_H

#include <stdbool.h>
#include <stdint.h>

enum {
    NONET_MAX_SIZE = 25,
    NONET_MAX_CELLS = NONET_MAX_SIZE * NONET_MAX_SIZE,
    NONET_MAX_HOUSES = 3 * NONET_MAX_SIZE,
};

typedef struct {
    int box_rows;
    int box_cols;
} nonet_shape;

#define NONET_CLASSIC ((nonet_shape){.box_rows = 3, .box_cols = 3})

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

bool nonet_shape_is_valid(nonet_shape shape);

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
