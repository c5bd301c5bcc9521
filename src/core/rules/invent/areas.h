/* Areas of a grid up to 9x9: which cells touch them, and what shape they have. */
#ifndef NONET_CORE_RULES_INVENT_AREAS_H
#define NONET_CORE_RULES_INVENT_AREAS_H

#include "core/base/rng.h"
#include "core/puzzle/bitboards.h"

/* The cells outside the area that share an edge with it. */
nonet_cells nonet_neighbours(int size, nonet_cells area);

/* Whether each of its cells can be reached from every other across edges. */
bool nonet_is_connected(int size, nonet_cells area);

typedef struct {
    int height, width;
} nonet_extent;

/* Of the smallest rectangle around the area. */
nonet_extent nonet_extent_of(int size, nonet_cells area);

/* -1 if there are no cells. */
int nonet_random_cell(nonet_cells cells, nonet_rng *rng);

/* Writes the cells in reading order, and returns how many. */
int nonet_list_cells(nonet_cells cells, uint16_t *list);

#endif
