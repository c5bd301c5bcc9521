/* Cells that add up to a total, and the combinations of digits that can make it. */
#ifndef NONET_CORE_PUZZLE_SUM_H
#define NONET_CORE_PUZZLE_SUM_H

#include "core/base/bits.h"

enum {
    NONET_MAX_SUM_CELLS = 64
};

/* Its cells are all different. Whether digits may repeat in it is for the geometry to say. */
typedef struct {
    const uint16_t *cells; /* borrowed */
    int count;
    int total;
    int subtracted; /* how many of the cells, at the end of the list, are taken away */
} nonet_sum;

/* The sum's cells last only for the call. */
typedef void nonet_sum_taker(const nonet_sum *sum, void *context);

/* What a house adds up to: 45 for nine digits. */
static inline int nonet_house_total(int digit_count)
{
    return digit_count * (digit_count + 1) / 2;
}

/* Calls `take` until it returns false, for each combination: a set of different digits that make
 * the total, and that can be shared out among the cells as `candidates` allow. Those with the
 * lowest digits come first. `candidates` has a set for each cell of the grid, filled ones too.
 * No cell may be subtracted. */
typedef bool nonet_combination_taker(nonet_set digits, void *context);
void nonet_each_combination(const nonet_sum *sum, const nonet_set *candidates,
                            nonet_combination_taker *take, void *context);

bool nonet_has_combination(const nonet_sum *sum, const nonet_set *candidates);

#endif
