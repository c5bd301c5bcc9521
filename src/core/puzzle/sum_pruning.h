/* Removing the candidates that cannot make a sum's total. Digits may repeat where the geometry
 * lets them, and cells may be subtracted. */
#ifndef NONET_CORE_PUZZLE_SUM_PRUNING_H
#define NONET_CORE_PUZZLE_SUM_PRUNING_H

#include "core/puzzle/geometry.h"
#include "core/puzzle/sum.h"

/* A sum whose cells are sorted into parts. The cells of a part see each other, and are all added
 * or all subtracted. */
typedef struct {
    uint16_t cells[NONET_MAX_SUM_CELLS];
    int count;
    int added; /* how many of the cells, at the start of the list */
    int total;
    uint64_t part_ends; /* the index of each part's last cell */
} nonet_split_sum;

nonet_split_sum nonet_split(const nonet_sum *sum, const nonet_geometry *geometry);

/* Narrows `digits`, which has the candidates of each of the sum's cells in turn; none is empty.
 * Returns false if the total cannot be made. It goes by the least and the most that the cells can
 * make, and is exact only when few have a choice left. */
bool nonet_prune_split_sum(const nonet_split_sum *sum, nonet_set *digits);

/* For a rule's `prune`: `candidates` has a set for each cell of the grid. It is slower, and goes by
 * combinations too where the cells all see each other. */
bool nonet_prune_sum(const nonet_sum *sum, const nonet_geometry *geometry, nonet_set *candidates);

#endif
