#include "core/hint/forcing/sums.h"

#include "core/hint/sums/areas.h"
#include "core/hint/sums/cages.h"

enum {
    MOST_CELLS = 4,
    MOST_MIXED_CELLS = 3, /* of innies and outies together */
};

typedef struct {
    nonet_net_sums *sums;
    int cell_count;
} collector;

static bool has_same_cells(const nonet_open_sum *sum, const nonet_open_sum *other)
{
    bool same = sum->count == other->count;
    for (int i = 0; i < sum->count && same; i++)
        same = nonet_open_sum_index(other, sum->cells[i]) >= 0;
    return same;
}

/* Of two areas that give the same sum, the smaller is easier to add up. */
static void collect(const nonet_sum_source *source, int crossing, void *context)
{
    (void)crossing;
    const collector *c = context;
    nonet_net_sums *sums = c->sums;
    if (source->sum.count != c->cell_count)
        return;
    int index = 0;
    while (index < sums->count && !has_same_cells(&sums->items[index].sum, &source->sum))
        index++;
    if (index == sums->count ? index < NONET_MAX_NET_SUMS
                             : source->base.count < sums->items[index].base.count) {
        sums->items[index] = *source;
        sums->count += index == sums->count;
    }
}

void nonet_net_sums_init(nonet_net_sums *sums, const nonet_board *board)
{
    sums->count = 0;
    if (!(board->features & NONET_HAS_SUMS))
        return;
    for (; sums->count < board->puzzle->rules.count && sums->count < NONET_MAX_NET_SUMS;
         sums->count++) {
        if (!nonet_cage_at(board, sums->count, &sums->items[sums->count]))
            sums->items[sums->count].sum.count = 0;
    }
    for (int cells = 2; cells <= MOST_CELLS; cells++)
        nonet_each_area_sum(board, &(nonet_area_search){.most_houses = NONET_MAX_STEP_HOUSES,
                                                        .most_cells = cells,
                                                        .mixes = cells <= MOST_MIXED_CELLS,
                                                        .take = collect,
                                                        .context = &(collector){sums, cells}});
}

nonet_phrase nonet_say_net_sum(const nonet_board *board, const nonet_sum_source *source)
{
    if (source->rule >= 0)
        return nonet_say_rule(board, source->rule);
    return nonet_phrase_of("the sum %s = %d", nonet_say_terms(board, &source->sum).text,
                           source->sum.total);
}
