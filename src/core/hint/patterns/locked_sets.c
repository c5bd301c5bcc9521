#include "core/hint/patterns/locked_sets.h"

static void report(const nonet_locked_set_search *search, nonet_set items, nonet_set used)
{
    nonet_set others = 0;
    for (int item = 0; item < search->item_count; item++)
        others |= nonet_has(items, item) ? 0 : search->options[item];
    if (others & used)
        search->take(search->context, items, used);
}

/* Adds `missing` more items from among those that are open, each of which fits on its own. Whether
 * one fits is hard to predict, so that is worked out without a branch. */
static void extend(const nonet_locked_set_search *search, nonet_set open, int missing,
                   nonet_set items, nonet_set used)
{
    for (int left = nonet_count(open); left >= missing; left--) {
        int item = nonet_lowest(open);
        open &= open - 1;
        nonet_set with_item = used | search->options[item];
        if (missing == 1) {
            report(search, items | nonet_bit(item), with_item);
            continue;
        }
        nonet_set fitting = 0;
        FOR_EACH_BIT (next, open)
            fitting |= (nonet_set)(nonet_count(with_item | search->options[next]) <= search->size)
                       << next;
        if (fitting)
            extend(search, fitting, missing - 1, items | nonet_bit(item), with_item);
    }
}

void nonet_find_locked_sets(const nonet_locked_set_search *search)
{
    nonet_set open = 0;
    int live_count = 0;
    for (int item = 0; item < search->item_count; item++) {
        int count = nonet_count(search->options[item]);
        open |= (nonet_set)((count >= 2) & (count <= search->size)) << item;
        live_count += count > 0;
    }
    if (live_count > search->size)
        extend(search, open, search->size, 0, 0);
}
