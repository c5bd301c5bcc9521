/* The search behind subsets and plain fish: N items that have only N options between them. The
 * items may be a house's cells with their digits, its digits with their places, or one digit's rows
 * with their columns. */
#ifndef NONET_CORE_HINT_PATTERNS_LOCKED_SETS_H
#define NONET_CORE_HINT_PATTERNS_LOCKED_SETS_H

#include "core/base/bits.h"

typedef void nonet_locked_set_taker(void *context, nonet_set items, nonet_set options);

typedef struct {
    const nonet_set *options; /* of each item; one that has fewer than two takes no part */
    int item_count;
    int size; /* N */
    nonet_locked_set_taker *take;
    void *context;
} nonet_locked_set_search;

/* Finds those whose options some other item has too, lowest items first. */
void nonet_find_locked_sets(const nonet_locked_set_search *search);

#endif
