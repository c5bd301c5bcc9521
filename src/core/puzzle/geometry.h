/* Which cells make up which house, and which cells see each other. A house is a set of cells that
 * holds every digit once: a row, a column, a box, or one that a rule adds. */
#ifndef NONET_CORE_PUZZLE_GEOMETRY_H
#define NONET_CORE_PUZZLE_GEOMETRY_H

#include "core/base/bits.h"
#include "core/nonet.h"

enum {
    NONET_MAX_EXTRA_HOUSES = 29, /* so a cell has at most 32, and a 9x9 under 64 */
    NONET_MAX_HOUSES = 3 * NONET_MAX_SIZE + NONET_MAX_EXTRA_HOUSES,
    NONET_MAX_HOUSES_OF_CELL = 3 + NONET_MAX_EXTRA_HOUSES,
};

#define NONET_9X9 ((nonet_shape){.box_rows = 3, .box_cols = 3})

/* The beginner's grid: three rows of three cells, whose only house is one box that holds 1 to 9. */
#define NONET_MINI ((nonet_shape){.box_rows = 3, .box_cols = 1})

/* Cells in a row. */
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

static inline int nonet_shape_digits(nonet_shape shape)
{
    return nonet_same_shape(shape, NONET_MINI) ? nonet_shape_cells(shape) : nonet_shape_size(shape);
}

/* Whether it has rows, columns and boxes, within the limit of size. The mini grid has not. */
bool nonet_shape_is_valid(nonet_shape shape);

/* The usual boxes for a size: as square as can be, and wider than tall. Size 3 is the mini grid.
 * A size that has no boxes, such as 7, gets a shape that is not valid. */
nonet_shape nonet_shape_for(int size);

typedef enum {
    NONET_ROW,
    NONET_COLUMN,
    NONET_BOX,
    NONET_EXTRA_HOUSE,
} nonet_house_kind;

/* Cell n is bit n % 64 of word n / 64. */
typedef struct {
    uint64_t words[(NONET_MAX_CELLS + 63) / 64];
} nonet_large_cell_set;

/* Cells are numbered row by row from 0. Houses are numbered rows first, then columns, boxes and
 * extra houses, and each cell lists its houses in that order. A slot is an index within a house. */
typedef struct {
    nonet_shape shape;
    int size;        /* cells in a row */
    int digit_count; /* and so cells in a house */
    int cell_count;
    int house_count;

    uint8_t kinds[NONET_MAX_HOUSES];     /* of nonet_house_kind */
    const char *names[NONET_MAX_HOUSES]; /* of extra houses; the others go by number */
    uint16_t cells_of[NONET_MAX_HOUSES][NONET_MAX_SIZE];
    nonet_large_cell_set cell_sets[NONET_MAX_HOUSES];

    uint8_t house_count_of[NONET_MAX_CELLS];
    uint8_t houses_of[NONET_MAX_CELLS][NONET_MAX_HOUSES_OF_CELL];
    uint8_t slots_of[NONET_MAX_CELLS][NONET_MAX_HOUSES_OF_CELL]; /* in each of those houses */
    nonet_large_cell_set peers[NONET_MAX_CELLS]; /* the other cells that share a house with it */
} nonet_geometry;

/* `shape` must be valid, or the mini grid. */
void nonet_geometry_init(nonet_geometry *geometry, nonet_shape shape);

/* The shape must be valid, and `cells` are `digit_count` different cells. `name` is borrowed, and
 * reads well after "in", as "the rising diagonal" does. Returns false if there is no room for
 * another house. */
bool nonet_geometry_add_house(nonet_geometry *geometry, const uint16_t *cells, const char *name);

/* Runs the next statement for each house that holds `cell`. */
#define FOR_EACH_HOUSE_OF(house, geometry, cell)                       \
    for (int house##_index = 0, (house);                               \
         house##_index < (geometry)->house_count_of[cell] &&           \
         ((house) = (geometry)->houses_of[cell][house##_index], true); \
         house##_index++)

static inline nonet_house_kind nonet_kind_of(const nonet_geometry *geometry, int house)
{
    return (nonet_house_kind)geometry->kinds[house];
}

/* The row, column or box with that index, from 0. The geometry's shape must be valid. */
static inline int nonet_house_at(const nonet_geometry *geometry, nonet_house_kind kind, int index)
{
    return (int)kind * geometry->size + index;
}

/* The cell's row, column or box. The geometry's shape must be valid. */
static inline int nonet_house_of(const nonet_geometry *geometry, int cell, nonet_house_kind kind)
{
    return geometry->houses_of[cell][kind];
}

static inline bool nonet_in_cell_set(const nonet_large_cell_set *set, int cell)
{
    return (set->words[cell >> 6] >> (cell & 63)) & 1;
}

static inline bool nonet_in_house(const nonet_geometry *geometry, int cell, int house)
{
    return nonet_in_cell_set(&geometry->cell_sets[house], cell);
}

/* Whether two different cells share a house, and so cannot hold the same digit. */
static inline bool nonet_sees(const nonet_geometry *geometry, int cell, int other)
{
    return nonet_in_cell_set(&geometry->peers[cell], other);
}

#endif
