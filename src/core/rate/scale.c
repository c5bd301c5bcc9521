#include "core/rate/scale.h"

#include "core/hint/engines.h"
#include "core/hint/map.h"
#include "core/rate/forcing.h"

/* The sizes at which a tenth is added are 2 more than 4, 6, 8, 12, 16, 24, 32 and so on. */
static int largest_size_adding(int tenths)
{
    return 2 + ((tenths % 2 ? 6 : 4) << (tenths < 40 ? tenths / 2 : 20));
}

int nonet_size_within(const nonet_rung *rung, int rating)
{
    return rating < rung->rating ? 0 : largest_size_adding(rating - rung->rating);
}

static void price_in_box(const nonet_board *board, const nonet_step *step, nonet_price *price)
{
    if (nonet_kind_of(&board->geometry, step->base.items[0]) != NONET_BOX)
        price->rating = 0;
}

/* It counts only if it uncovers a hidden single in a house of its own kind, and only places that.
 */
static void price_direct(const nonet_board *board, const nonet_step *step, nonet_price *price)
{
    nonet_house_kind kind = nonet_kind_of(&board->geometry, step->base.items[0]);
    for (const nonet_mark *mark = step->marks; mark < step->marks + step->mark_count; mark++) {
        FOR_EACH_BIT (digit, mark->role == NONET_ELIMINATE ? mark->digits : 0) {
            int cell = nonet_last_place_after(board, step,
                                              board->geometry.houses_of[mark->cell][kind], digit);
            if (cell >= 0) {
                price->placed = (nonet_mark){NONET_PLACE, cell, nonet_bit(digit)};
                return;
            }
        }
    }
    price->rating = 0;
}

/* A subset counts as naked if it has at most half of the house's empty cells, and else as the
 * hidden one that the other cells make. Returns -1 if it is neither. */
static int subset_surcharge(const nonet_board *board, const nonet_step *step)
{
    nonet_cells partners = nonet_step_cells(step, NONET_PARTNER);
    int naked = 1 + nonet_cell_count(partners);
    int empty = 0;
    for (int slot = 0; naked > 1 && slot < board->geometry.size; slot++)
        empty += !board->grid.cells[board->geometry.cells_of[step->cover.items[0]][slot]];
    if (naked == 1 || 2 * naked <= empty)
        return naked - 1;
    return nonet_digits_in(board, partners) & step->digits ? -1 : empty - naked - 2;
}

static void price_loop(const nonet_board *board, const nonet_step *step, nonet_price *price)
{
    int length = nonet_step_count(step, NONET_PATTERN);
    int surcharge = subset_surcharge(board, step);
    price->rating =
        surcharge < 0 ? 0 : price->rating + (length < 10 ? length / 2 - 2 : 5) + surcharge;
    bool has_roofs = nonet_step_count(step, NONET_FIN) > 0;
    price->size = step->cover.count == 0 ? 1 + has_roofs : has_roofs ? 3 : 4; /* its type */
}

static void price_grave(const nonet_board *board, const nonet_step *step, nonet_price *price)
{
    (void)board;
    price->rating +=
        (nonet_step_count(step, NONET_FIN) > 1) + nonet_step_count(step, NONET_PARTNER);
}

/* The scale counts the candidate at stake at both ends of a chain. */
static void price_chain(const nonet_board *board, const nonet_step *step, nonet_price *price)
{
    (void)board;
    price->size = step->link_count + 2;
}

static void price_cycle(const nonet_board *board, const nonet_step *step, nonet_price *price)
{
    (void)board;
    price->size = step->link_count;
    for (int i = 0; i < step->link_count; i++)
        price->spared |= step->links[i].cells;
    if (nonet_within(nonet_step_cells(step, NONET_ELIMINATE), price->spared))
        price->rating = 0;
}

#define BY(id, ...)               \
    {                             \
        id, .engine = __VA_ARGS__ \
    }

// clang-format off
static const nonet_rung rungs[] = {
    {BY("full-house", &nonet_full_house), 10, .needless_from = 15},
    {BY("hidden-single", &nonet_hidden_single), 12, price_in_box, .is_single = true, .needless_from = 15},
    {BY("hidden-single", &nonet_hidden_single), 15, .is_single = true},
    {BY("direct-pointing", &nonet_intersection, 0, NONET_POINTING), 17, price_direct, .needless_from = 26},
    {BY("direct-claiming", &nonet_intersection, 0, NONET_CLAIMING), 19, price_direct, .needless_from = 28},
    {BY("direct-hidden-pair", &nonet_hidden_subset, 2), 20, price_direct, .needless_from = 34},
    {BY("naked-single", &nonet_naked_single), 23, .is_single = true},
    {BY("direct-hidden-triple", &nonet_hidden_subset, 3), 25, price_direct, .needless_from = 40},
    {BY("pointing", &nonet_intersection, 0, NONET_POINTING), 26},
    {BY("claiming", &nonet_intersection, 0, NONET_CLAIMING), 28},
    {BY("naked-pair", &nonet_naked_subset, 2), 30},
    {BY("x-wing", &nonet_fish, 2), 32},
    {BY("hidden-pair", &nonet_hidden_subset, 2), 34},
    {BY("naked-triple", &nonet_naked_subset, 3), 36},
    {BY("swordfish", &nonet_fish, 3), 38},
    {BY("hidden-triple", &nonet_hidden_subset, 3), 40},
    {BY("xy-wing", &nonet_wing, 0, NONET_XY_WING), 42},
    {BY("xyz-wing", &nonet_wing, 0, NONET_XYZ_WING), 44},
    {BY("unique-loop", &nonet_unique_loop), 45, price_loop, .one_by_one = true},
    {BY("naked-quad", &nonet_naked_subset, 4), 50},
    {BY("jellyfish", &nonet_fish, 4), 52},
    {BY("hidden-quad", &nonet_hidden_subset, 4), 54},
    {BY("bug", &nonet_bug, 0, NONET_SPARE_CELLS), 56, price_grave, .one_by_one = true},
    {BY("aligned-pair-exclusion", &nonet_aligned_exclusion, 2), 62},
    /* The general chain goes first: where it finds nothing, its special cases need no search. */
    {BY("aic", &nonet_chain, 0, NONET_AIC), 70, price_chain, .grows = true},
    {BY("x-cycle", &nonet_chain, 0, NONET_X_LOOP), 65, price_cycle, .grows = true, .rivals = true},
    {BY("xy-cycle", &nonet_chain, 0, NONET_XY_LOOP), 65, price_cycle, .grows = true, .rivals = true},
    {BY("x-chain", &nonet_chain, 0, NONET_X_CHAIN), 66, price_chain, .grows = true, .rivals = true},
    {BY("continuous-nice-loop", &nonet_chain, 0, NONET_LOOP), 70, price_cycle, .grows = true, .rivals = true},
    {BY("aligned-triple-exclusion", &nonet_aligned_exclusion, 3), 75},
    {BY("nishio", &nonet_forcing, 0, NONET_NISHIO), 75, .grows = true},
    {BY("forcing-chain", &nonet_forcing, 0, NONET_STATIC), 80, .grows = true},
    {BY("dynamic-forcing-chain", &nonet_forcing, 0, NONET_DYNAMIC), 85, .grows = true},
    {BY("dynamic-forcing-chain-plus", &nonet_forcing, 0, NONET_WITH_PATTERNS), 90, .grows = true},
    {BY("nested-chain", &nonet_forcing, 0, NONET_WITH_CHAINS), 95, .grows = true},
    {BY("nested-forcing-chain", &nonet_forcing, 0, NONET_WITH_STATIC), 100, .grows = true},
    {BY("nested-dynamic-chain", &nonet_forcing, 0, NONET_WITH_DYNAMIC), 105, .grows = true},
};
// clang-format on

const nonet_rung *nonet_rung_at(int index)
{
    return index < COUNT_OF(rungs) ? &rungs[index] : NULL;
}

nonet_price nonet_price_of(const nonet_rung *rung, const nonet_board *board, const nonet_step *step)
{
    nonet_price price = {rung->rating, step->statements};
    if (rung->price)
        rung->price(board, step, &price);
    while (rung->grows && price.rating > 0 && price.size > nonet_size_within(rung, price.rating))
        price.rating++;
    return price;
}
