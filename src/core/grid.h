/* The digits of a puzzle or a solution, and the rule that no house holds one twice. */
#ifndef NONET_GRID_H
#define NONET_GRID_H

#include "core/bits.h"
#include "core/geometry.h"
#include "core/text/phrase.h"

typedef struct {
    nonet_shape shape;
    uint8_t cells[NONET_MAX_CELLS]; /* row by row; 0 is a blank */
} nonet_grid;

typedef struct {
    int digit;
    int house;
    int cells[2];
} nonet_clash;

int nonet_grid_filled(const nonet_grid *grid);

bool nonet_grid_equal(const nonet_grid *grid, const nonet_grid *other);

/* Finds the first digit that a house holds twice, trying rows, then columns, then boxes. */
bool nonet_grid_find_clash(const nonet_grid *grid, nonet_clash *clash);

/* Such as "5 twice in row 1: r1c1 and r1c7". */
nonet_phrase nonet_clash_phrase(nonet_shape shape, const nonet_clash *clash);

/* The digits held by the other cells of the cell's row, column and box. */
nonet_set nonet_grid_seen(const nonet_grid *grid, const nonet_geometry *geometry, int cell);

#endif
