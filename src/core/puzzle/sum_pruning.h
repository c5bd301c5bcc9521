/* Removing the candidates that cannot make a sum's total. Digits may repeat where the geometry
 * lets them, and cells may be subtracted. */
#ifndef NONET_CORE_PUZZLE_SUM_PRUNING_H
#define NONET_CORE_PUZZLE_SUM_PRUNING_H

#include "core/puzzle/geometry.h"
#include "core/puzzle/sum.h"

/* A sum whose cells are sorted into parts. The cells of a part see each other, and are all added
 * or all subtracted. */
typedef struct {
    nonet_sum sum;
    uint64_t part_ends; /* the index of each part's last cell */
} nonet_split_sum;

/* The result borrows `cells`, which has room for the sum's. */
nonet_split_sum nonet_split(const nonet_sum *sum, const nonet_geometry *geometry, uint16_t *cells);

/* Narrows `digits`, which has the candidates of each of the sum's cells in turn. Returns false if
 * the total cannot be made. Else `required` gets digits that the cells with a choice must hold
 * between them.
 *
 * With digits up to 9, a sum of one part keeps exactly the candidates that some way of making the
 * total uses. Otherwise it may keep more, but a wrong total is noticed once all cells are known. */
bool nonet_prune_split_sum(const nonet_split_sum *split, nonet_set *digits, nonet_set *required);

/* Both steps at once, for a rule's `prune`. `candidates` has a set for each cell of the grid. */
bool nonet_prune_sum(const nonet_sum *sum, const nonet_geometry *geometry, nonet_set *candidates);

#endif
