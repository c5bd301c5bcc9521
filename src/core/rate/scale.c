#include "core/rate/scale.h"

#include "core/hint/engines.h"
#include "core/puzzle/bitboards.h"
#include "core/rate/forcing.h"

/* The sizes at which a tenth is added are 2 more than 4, 6, 8, 12, 16, 24, 32 and so on. */
static int largest_size_adding(int tenths)
{
    return 2 + ((tenths % 2 ? 6 : 4) << (tenths < 40 ? tenths / 2 : 20));
}

int nonet_size_within(const nonet_rated_technique *rated, int rating)
{
    return rating < rated->rating ? 0 : largest_size_adding(rating - rated->rating);
}

static void rate_in_box(const nonet_board *board, const nonet_step *step,
                        nonet_step_rating *step_rating)
{
    if (nonet_kind_of(&board->geometry, step->base.items[0]) != NONET_BOX)
        step_rating->tenths = 0;
}

/* It counts only if it uncovers a hidden single in a house of its own kind, and only places that.
 */
static void rate_direct(const nonet_board *board, const nonet_step *step,
                        nonet_step_rating *step_rating)
{
    nonet_house_kind kind = nonet_kind_of(&board->geometry, step->base.items[0]);
    for (const nonet_highlight *highlight = step->highlights;
         highlight < step->highlights + step->highlight_count; highlight++) {
        FOR_EACH_BIT (digit, highlight->role == NONET_ELIMINATE ? highlight->digits : 0) {
            int cell = nonet_last_place_after(
                board, step, board->geometry.houses_of[highlight->cell][kind], digit);
            if (cell >= 0) {
                step_rating->placed = (nonet_highlight){NONET_PLACE, cell, nonet_bit(digit)};
                return;
            }
        }
    }
    step_rating->tenths = 0;
}

/* A subset counts as naked if it has at most half of the house's empty cells, and else as the
 * hidden one that the other cells make. Returns -1 if it is neither. */
static int subset_tenths(const nonet_board *board, const nonet_step *step)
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

static void rate_loop(const nonet_board *board, const nonet_step *step,
                      nonet_step_rating *step_rating)
{
    int length = nonet_step_count(step, NONET_PATTERN);
    int extra_tenths = subset_tenths(board, step);
    step_rating->tenths =
        extra_tenths < 0 ? 0
                         : step_rating->tenths + (length < 10 ? length / 2 - 2 : 5) + extra_tenths;
    bool has_roofs = nonet_step_count(step, NONET_FIN) > 0;
    step_rating->size = step->cover.count == 0 ? 1 + has_roofs : has_roofs ? 3 : 4; /* its type */
}

static void rate_bug(const nonet_board *board, const nonet_step *step,
                     nonet_step_rating *step_rating)
{
    (void)board;
    step_rating->tenths +=
        (nonet_step_count(step, NONET_FIN) > 1) + nonet_step_count(step, NONET_PARTNER);
}

/* The scale counts the candidate at stake at both ends of a chain. */
static void rate_chain(const nonet_board *board, const nonet_step *step,
                       nonet_step_rating *step_rating)
{
    (void)board;
    step_rating->size = step->link_count + 2;
}

static void rate_cycle(const nonet_board *board, const nonet_step *step,
                       nonet_step_rating *step_rating)
{
    (void)board;
    step_rating->size = step->link_count;
    for (int i = 0; i < step->link_count; i++)
        step_rating->spared |= step->links[i].cells;
    if (nonet_within(nonet_step_cells(step, NONET_ELIMINATE), step_rating->spared))
        step_rating->tenths = 0;
}

#define BY(id, ...)               \
    {                             \
        id, .engine = __VA_ARGS__ \
    }

// clang-format off
static const nonet_rated_technique scale[] = {
    {BY("full-house", &nonet_full_house), 10, .skip_from = 15},
    {BY("hidden-single", &nonet_hidden_single), 12, rate_in_box, .is_single = true, .skip_from = 15},
    {BY("hidden-single", &nonet_hidden_single), 15, .is_single = true},
    {BY("direct-pointing", &nonet_intersection, 0, NONET_POINTING), 17, rate_direct, .skip_from = 26},
    {BY("direct-claiming", &nonet_intersection, 0, NONET_CLAIMING), 19, rate_direct, .skip_from = 28},
    {BY("direct-hidden-pair", &nonet_hidden_subset, 2), 20, rate_direct, .skip_from = 34},
    {BY("naked-single", &nonet_naked_single), 23, .is_single = true},
    {BY("direct-hidden-triple", &nonet_hidden_subset, 3), 25, rate_direct, .skip_from = 40},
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
    {BY("unique-loop", &nonet_unique_loop), 45, rate_loop, .one_by_one = true},
    {BY("naked-quad", &nonet_naked_subset, 4), 50},
    {BY("jellyfish", &nonet_fish, 4), 52},
    {BY("hidden-quad", &nonet_hidden_subset, 4), 54},
    {BY("bug", &nonet_bug, 0, NONET_SEVERAL_EXTRA_CELLS), 56, rate_bug, .one_by_one = true},
    {BY("aligned-pair-exclusion", &nonet_aligned_exclusion, 2), 62},
    /* The general chain goes first: where it finds nothing, its special cases need no search. */
    {BY("aic", &nonet_chain, 0, NONET_AIC), 70, rate_chain, .grows = true},
    {BY("x-cycle", &nonet_chain, 0, NONET_X_LOOP), 65, rate_cycle, .grows = true, .competes = true},
    {BY("xy-cycle", &nonet_chain, 0, NONET_XY_LOOP), 65, rate_cycle, .grows = true, .competes = true},
    {BY("x-chain", &nonet_chain, 0, NONET_X_CHAIN), 66, rate_chain, .grows = true, .competes = true},
    {BY("continuous-nice-loop", &nonet_chain, 0, NONET_LOOP), 70, rate_cycle, .grows = true, .competes = true},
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

const nonet_rated_technique *nonet_rated_technique_at(int index)
{
    return index < COUNT_OF(scale) ? &scale[index] : NULL;
}

nonet_step_rating nonet_rate_step(const nonet_rated_technique *rated, const nonet_board *board,
                                  const nonet_step *step)
{
    nonet_step_rating step_rating = {rated->rating, step->statements};
    if (rated->adjust)
        rated->adjust(board, step, &step_rating);
    while (rated->grows && step_rating.tenths > 0 &&
           step_rating.size > nonet_size_within(rated, step_rating.tenths))
        step_rating.tenths++;
    return step_rating;
}
