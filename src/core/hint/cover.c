#include "core/hint/cover.h"

static void extend(const nonet_cover_search *search, nonet_set open, nonet_set items,
                   nonet_set used, int wanted)
{
    if (wanted == 0) {
        search->found(search, items, used);
        return;
    }
    FOR_EACH_BIT (item, open) {
        open &= ~nonet_bit(item);
        nonet_set with_item = used | search->needs[item];
        if (nonet_count(with_item) <= search->max_used && !search->hunt->done)
            extend(search, open, items | nonet_bit(item), with_item, wanted - 1);
    }
}

void nonet_find_covers(const nonet_cover_search *search)
{
    nonet_set open = 0;
    for (int item = 0; item < search->item_count; item++) {
        int options = nonet_count(search->needs[item]);
        if (options >= 2 && options <= search->max_used)
            open |= nonet_bit(item);
    }
    if (nonet_count(open) >= search->choose)
        extend(search, open, 0, 0, search->choose);
}
