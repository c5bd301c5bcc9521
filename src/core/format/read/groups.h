/* A grid's cells, parted into regions or cages. */
#ifndef NONET_CORE_FORMAT_READ_GROUPS_H
#define NONET_CORE_FORMAT_READ_GROUPS_H

#include "core/puzzle/geometry.h"

/* Cells with the same label, from 0 to below NONET_MAX_CELLS, are one group. */
typedef struct {
    int of[NONET_MAX_CELLS];
} nonet_groups;

/* Each cell alone. However they are joined, a group's label stays its first cell. */
nonet_groups nonet_single_cells(void);
void nonet_groups_join(nonet_groups *groups, int cell_count, int cell, int other);

/* The groups that come of joining neighbours with the same label. */
nonet_groups nonet_pieces_of(const nonet_groups *labels, int size);

/* Of groups that were made by joining. */
int nonet_group_count(const nonet_groups *groups, int cell_count);

/* Writes the cells that have the label, and returns their number. */
int nonet_group_cells(const nonet_groups *groups, int cell_count, int label, uint16_t *cells);

/* The usual boxes of a size; or none, if it has none. */
nonet_shape nonet_variant_shape(int size);

/* The cell's box in that shape, from 0. */
int nonet_usual_region(int size, int cell);

#endif
