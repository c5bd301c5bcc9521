/* A board as sets of cells, for the techniques that reach across houses. */
#ifndef NONET_MAP_H
#define NONET_MAP_H

#include "core/board.h"
#include "core/hint/cells.h"

enum {
    NONET_MAP_SIZE = 9,
    NONET_MAP_CELLS = NONET_MAP_SIZE * NONET_MAP_SIZE,
    NONET_MAP_HOUSES = NONET_HOUSE_KINDS * NONET_MAP_SIZE,
};

typedef struct {
    const nonet_board *board;
    nonet_cells houses[NONET_MAP_HOUSES];
    nonet_cells peers[NONET_MAP_CELLS];
    nonet_cells with[NONET_MAP_SIZE + 1]; /* the cells where each digit is a candidate */
    nonet_cells empty;
} nonet_map;

/* Returns false for a board larger than 9x9. */
bool nonet_map_init(nonet_map *map, const nonet_board *board);

/* The empty cells that see every one of `cells`. */
nonet_cells nonet_seeing_all(const nonet_map *map, nonet_cells cells);

/* The cells that see at least one of `cells`. */
nonet_cells nonet_seeing_any(const nonet_map *map, nonet_cells cells);

/* The candidates that `cells` have between them. */
nonet_set nonet_digits_in(const nonet_board *board, nonet_cells cells);

/* The first house that holds all of `cells`, or -1. */
int nonet_house_around(const nonet_geometry *geometry, nonet_cells cells);

/* Calls `visit` for each non-empty subset of `cells`, which are at most nine. */
typedef void nonet_subset_visitor(void *context, nonet_cells subset, int count, nonet_set digits);
void nonet_each_subset(const nonet_board *board, nonet_cells cells, nonet_subset_visitor *visit,
                       void *context);

#endif
