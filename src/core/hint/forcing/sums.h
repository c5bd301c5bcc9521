/* The sums that a net may use: those of the rules, and the smallest from the rule of 45. */
#ifndef NONET_CORE_HINT_FORCING_SUMS_H
#define NONET_CORE_HINT_FORCING_SUMS_H

#include "core/hint/sums/arguments.h"

enum {
    NONET_MAX_NET_SUMS = 128 /* as many as a nonet_cells has bits */
};

/* The same board always gives the same list, so a claim need only hold an index. The first items
 * stand for the rules, in order, and have no cells where a rule is no sum. */
typedef struct {
    int count;
    nonet_sum_source items[NONET_MAX_NET_SUMS];
} nonet_net_sums;

void nonet_net_sums_init(nonet_net_sums *sums, const nonet_board *board);

/* "the 15 cage at r1c1", or "the sum r1c1+r1c5-r2c2 = 7". */
nonet_phrase nonet_say_net_sum(const nonet_board *board, const nonet_sum_source *source);

#endif
