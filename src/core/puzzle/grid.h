/* The digits of a puzzle or a solution, and the rule that no house holds one twice. */
#ifndef NONET_CORE_PUZZLE_GRID_H
#define NONET_CORE_PUZZLE_GRID_H

#include "core/base/bits.h"
#include "core/base/text.h"
#include "core/puzzle/geometry.h"

typedef struct {
    int digit;
    int house;
    int cells[2];
} nonet_clash;

int nonet_grid_filled(const nonet_grid *grid);

bool nonet_grid_equal(const nonet_grid *grid, const nonet_grid *other);

/* The grids must differ. */
int nonet_grid_first_difference(const nonet_grid *grid, const nonet_grid *other);

/* Whether the grid is not NULL, and its shape and cells are in range. */
bool nonet_grid_is_in_range(const nonet_grid *grid);

/* Finds the first digit that a house holds twice, trying rows, then columns, then boxes. */
bool nonet_grid_find_clash(const nonet_grid *grid, nonet_clash *clash);

/* Such as "5 twice in row 1: r1c1 and r1c7". */
nonet_phrase nonet_clash_phrase(nonet_shape shape, const nonet_clash *clash,
                                nonet_alphabet alphabet);

/* The digits held by the other cells of the cell's row, column and box. */
nonet_set nonet_digits_seen(const nonet_grid *grid, const nonet_geometry *geometry, int cell);

#endif
