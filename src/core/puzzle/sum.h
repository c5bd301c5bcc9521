/* Cells that add up to a total, and the combinations of digits that can make it. */
#ifndef NONET_CORE_PUZZLE_SUM_H
#define NONET_CORE_PUZZLE_SUM_H

#include "core/base/bits.h"

/* Whether digits may repeat in it is for the geometry to say. */
typedef struct {
    const uint16_t *cells; /* borrowed */
    int count;
    int total;
} nonet_sum;

/* What a house adds up to: 45 for nine digits. */
static inline int nonet_house_total(int digit_count)
{
    return digit_count * (digit_count + 1) / 2;
}

/* Calls `take` until it returns false, for each combination: a set of different digits that make
 * the total, and that can be shared out among the cells as `candidates` allow. Those with the
 * lowest digits come first. `candidates` has a set for each cell of the grid, filled ones too. */
typedef bool nonet_combination_taker(nonet_set digits, void *context);
void nonet_each_combination(const nonet_sum *sum, const nonet_set *candidates,
                            nonet_combination_taker *take, void *context);

bool nonet_has_combination(const nonet_sum *sum, const nonet_set *candidates);

#endif
