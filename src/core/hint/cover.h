/* "N of these need N of those": the one search behind subsets and fish. N cells that hold only N
 * digits, N digits that fit only N cells and N rows that meet only N columns are the same thing. */
#ifndef NONET_COVER_H
#define NONET_COVER_H

#include "core/hint/technique.h"

typedef struct nonet_cover_search {
    nonet_hunt *hunt;
    const nonet_set *needs; /* what each item could use; items with under two options are skipped */
    int item_count;
    int choose;   /* how many items to take */
    int max_used; /* how many different options they may have between them */
    int subject;  /* for `found`: the house or digit being searched */
    void (*found)(const struct nonet_cover_search *search, nonet_set items, nonet_set used);
} nonet_cover_search;

void nonet_find_covers(const nonet_cover_search *search);

#endif
