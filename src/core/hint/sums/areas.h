/* The rule of 45. An area is some houses that share no cell, so its total is known. Take off the
 * cages in it, and what is left is the sum of its other cells, the innies. Take off a cage that
 * crosses its edge too, and that cage's cells outside, the outies, count against the total. */
#ifndef NONET_CORE_HINT_SUMS_AREAS_H
#define NONET_CORE_HINT_SUMS_AREAS_H

#include "core/hint/sums/arguments.h"

typedef struct {
    int least_houses, most_houses;
    int most_cells; /* innies and outies together */
    bool mixes;     /* a sum may have both */
    /* `crossing` counts the cages with empty cells on both sides of the area's edge, and the empty
     * cells of the area that are in no cage. */
    void (*take)(const nonet_sum_source *source, int crossing, void *context);
    void *context;
} nonet_area_search;

/* The board may change meanwhile. */
void nonet_each_area_sum(const nonet_board *board, const nonet_area_search *search);

/* Such as "Row 1 adds up to 45. Its whole cages make 38 (20+18), so r1c8 and r1c9 add up to 7." */
nonet_phrase nonet_say_area_sum(const nonet_board *board, const nonet_houses *area,
                                const nonet_open_sum *sum);

/* The cages that the rule of 45 counts: sums whose cells all see each other. Of two that overlap,
 * only the first. */
typedef struct {
    int count;
    struct {
        nonet_sum sum;
        int rule, empty_count, left;
    } items[NONET_MAX_CELLS];
    int16_t of[NONET_MAX_CELLS]; /* each cell's, or -1 */
} nonet_cages;

void nonet_cages_init(nonet_cages *cages, const nonet_board *board);

/* The same up to the comma. It names no cell. */
nonet_phrase nonet_say_area_total(const nonet_board *board, const nonet_houses *area,
                                  const nonet_open_sum *sum);

#endif
