#include "core/rate/scale.h"

#include "core/rate/implications.h"

/* The largest proof that is rated `tenths` above its technique: 6, 8, 10, 14, 18 and so on. */
static int max_size_for_bonus(int tenths)
{
    return 2 + ((tenths % 2 ? 6 : 4) << (tenths < 40 ? tenths / 2 : 20));
}

int nonet_size_within(const nonet_rated_technique *rated, int rating)
{
    return rating < rated->tenths ? 0 : max_size_for_bonus(rating - rated->tenths);
}

static void rate_in_box(const nonet_board *board, const nonet_step *step,
                        nonet_step_rating *step_rating)
{
    if (nonet_kind_of(board->geometry, step->base.items[0]) != NONET_BOX)
        step_rating->tenths = 0;
}

/* A direct technique counts only if it uncovers a hidden single in a house of its own kind, and
 * only places that.
 */
static void rate_direct(const nonet_board *board, const nonet_step *step,
                        nonet_step_rating *step_rating)
{
    nonet_house_kind kind = nonet_kind_of(board->geometry, step->base.items[0]);
    for (const nonet_highlight *highlight = step->highlights;
         highlight < step->highlights + step->highlight_count; highlight++) {
        if (highlight->role != NONET_ELIMINATE)
            continue;
        FOR_EACH_BIT (digit, highlight->digits) {
            int cell = nonet_last_place_after(
                board, step, nonet_house_of(board->geometry, highlight->cell, kind), digit);
            if (cell >= 0) {
                step_rating->placed = (nonet_highlight){NONET_PLACE, cell, nonet_bit(digit)};
                return;
            }
        }
    }
    step_rating->tenths = 0;
}

/* The tenths that the subset of a type 3 loop adds. It counts as naked if it has at most half of
 * the house's empty cells, and else as the hidden one that the other cells make. Returns -1 if it
 * is neither. */
static int subset_tenths(const nonet_board *board, const nonet_step *step)
{
    nonet_cells partners = nonet_step_cells(step, NONET_PARTNER);
    int naked = 1 + nonet_cell_count(partners);
    int empty = 0;
    for (int slot = 0; naked > 1 && slot < board->geometry->digit_count; slot++)
        empty += !board->grid.cells[board->geometry->cells_of[step->cover.items[0]][slot]];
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

/* The scale counts the eliminated candidate at both ends of a chain. */
static void rate_chain(const nonet_board *board, const nonet_step *step,
                       nonet_step_rating *step_rating)
{
    (void)board;
    step_rating->size = step->claim_count + 2;
}

static void rate_cycle(const nonet_board *board, const nonet_step *step,
                       nonet_step_rating *step_rating)
{
    (void)board;
    step_rating->size = step->claim_count;
    for (int i = 0; i < step->claim_count; i++)
        step_rating->spared |= step->claims[i].cells;
    if (nonet_within(nonet_step_cells(step, NONET_ELIMINATE), step_rating->spared))
        step_rating->tenths = 0;
}

// clang-format off
static const nonet_rated_technique scale[] = {
    {.tenths = 10, .skip_from = 15, .technique = {.id = "full-house", .engine = &nonet_full_house}},
    {.tenths = 12, .adjust = rate_in_box, .needs_no_proof = true, .skip_from = 15,
     .technique = {.id = "hidden-single", .engine = &nonet_hidden_single}},
    {.tenths = 15, .needs_no_proof = true,
     .technique = {.id = "hidden-single", .engine = &nonet_hidden_single}},
    {.tenths = 17, .adjust = rate_direct, .skip_from = 26,
     .technique = {.id = "direct-pointing", .engine = &nonet_intersection,
                   .variation = NONET_POINTING}},
    {.tenths = 19, .adjust = rate_direct, .skip_from = 28,
     .technique = {.id = "direct-claiming", .engine = &nonet_intersection,
                   .variation = NONET_CLAIMING}},
    {.tenths = 20, .adjust = rate_direct, .skip_from = 34,
     .technique = {.id = "direct-hidden-pair", .engine = &nonet_hidden_subset, .size = 2}},
    {.tenths = 23, .needs_no_proof = true,
     .technique = {.id = "naked-single", .engine = &nonet_naked_single}},
    {.tenths = 25, .adjust = rate_direct, .skip_from = 40,
     .technique = {.id = "direct-hidden-triple", .engine = &nonet_hidden_subset, .size = 3}},
    {.tenths = 26,
     .technique = {.id = "pointing", .engine = &nonet_intersection, .variation = NONET_POINTING}},
    {.tenths = 28,
     .technique = {.id = "claiming", .engine = &nonet_intersection, .variation = NONET_CLAIMING}},
    {.tenths = 30, .technique = {.id = "naked-pair", .engine = &nonet_naked_subset, .size = 2}},
    {.tenths = 32, .technique = {.id = "x-wing", .engine = &nonet_fish, .size = 2}},
    {.tenths = 34, .technique = {.id = "hidden-pair", .engine = &nonet_hidden_subset, .size = 2}},
    {.tenths = 36, .technique = {.id = "naked-triple", .engine = &nonet_naked_subset, .size = 3}},
    {.tenths = 38, .technique = {.id = "swordfish", .engine = &nonet_fish, .size = 3}},
    {.tenths = 40, .technique = {.id = "hidden-triple", .engine = &nonet_hidden_subset, .size = 3}},
    {.tenths = 42, .technique = {.id = "xy-wing", .engine = &nonet_wing,
                   .chain = {.kinds = NONET_IN_CELL, .least = 1, .most = 1,
                             .concludes = NONET_CELL_BRANCHES, .least_branches = 2,
                             .most_branches = 2}}},
    {.tenths = 44,
     .technique = {.id = "xyz-wing", .engine = &nonet_wing, .variation = NONET_XYZ_WING,
                   .chain = {.kinds = NONET_IN_CELL, .most = 1,
                             .concludes = NONET_CELL_BRANCHES, .least_branches = 3,
                             .most_branches = 3}}},
    {.tenths = 45, .adjust = rate_loop, .one_by_one = true,
     .technique = {.id = "unique-loop", .engine = &nonet_unique_loop, .needs_uniqueness = true}},
    {.tenths = 50, .technique = {.id = "naked-quad", .engine = &nonet_naked_subset, .size = 4}},
    {.tenths = 52, .technique = {.id = "jellyfish", .engine = &nonet_fish, .size = 4}},
    {.tenths = 54, .technique = {.id = "hidden-quad", .engine = &nonet_hidden_subset, .size = 4}},
    {.tenths = 56, .adjust = rate_bug, .one_by_one = true,
     .technique = {.id = "bug", .engine = &nonet_bug, .variation = NONET_SEVERAL_EXTRA_CELLS,
                   .needs_uniqueness = true}},
    {.tenths = 62,
     .technique = {.id = "aligned-pair-exclusion", .engine = &nonet_aligned_exclusion, .size = 2}},
    /* The general chain goes first: where it finds nothing, its special cases need no search. */
    {.tenths = 70, .adjust = rate_chain, .grows = true,
     .technique = {.id = "aic", .engine = &nonet_chain,
                   .chain = {.kinds = NONET_UNGROUPED, .least = 2, .weak_in_cells = true,
                             .concludes = NONET_ENDS_OF_ANY_DIGITS}}},
    {.tenths = 65, .adjust = rate_cycle, .grows = true, .competes = true,
     .technique = {.id = "x-cycle", .engine = &nonet_chain,
                   .chain = {.kinds = NONET_IN_HOUSE, .least = 2, .concludes = NONET_LOOP}}},
    {.tenths = 65, .adjust = rate_cycle, .grows = true, .competes = true,
     .technique = {.id = "xy-cycle", .engine = &nonet_chain,
                   .chain = {.kinds = NONET_IN_CELL, .least = 2, .concludes = NONET_LOOP}}},
    {.tenths = 66, .adjust = rate_chain, .grows = true, .competes = true,
     .technique = {.id = "x-chain", .engine = &nonet_chain,
                   .chain = {.kinds = NONET_IN_HOUSE, .least = 2}}},
    {.tenths = 70, .adjust = rate_cycle, .grows = true, .competes = true,
     .technique = {.id = "continuous-nice-loop", .engine = &nonet_chain,
                   .chain = {.kinds = NONET_UNGROUPED, .least = 2, .weak_in_cells = true,
                             .concludes = NONET_LOOP}}},
    {.tenths = 75,
     .technique = {.id = "aligned-triple-exclusion", .engine = &nonet_aligned_exclusion,
                   .size = 3}},
    {.tenths = 75, .grows = true,
     .technique = {.id = "nishio", .engine = &nonet_explainer_forcing, .variation = NONET_NISHIO}},
    {.tenths = 80, .grows = true,
     .technique = {.id = "forcing-chain", .engine = &nonet_explainer_forcing,
                   .variation = NONET_STATIC}},
    {.tenths = 85, .grows = true,
     .technique = {.id = "dynamic-forcing-chain", .engine = &nonet_explainer_forcing,
                   .variation = NONET_DYNAMIC}},
    {.tenths = 90, .grows = true,
     .technique = {.id = "dynamic-forcing-chain-plus", .engine = &nonet_explainer_forcing,
                   .variation = NONET_WITH_PATTERN_LEMMAS}},
    {.tenths = 95, .grows = true,
     .technique = {.id = "nested-chain", .engine = &nonet_explainer_forcing,
                   .variation = NONET_WITH_CHAIN_LEMMAS}},
    {.tenths = 100, .grows = true,
     .technique = {.id = "nested-forcing-chain", .engine = &nonet_explainer_forcing,
                   .variation = NONET_WITH_STATIC_LEMMAS}},
    {.tenths = 105, .grows = true,
     .technique = {.id = "nested-dynamic-chain", .engine = &nonet_explainer_forcing,
                   .variation = NONET_WITH_DYNAMIC_LEMMAS}},
};
// clang-format on
_Static_assert(COUNT_OF(scale) <= NONET_MAX_RATED_TECHNIQUES, "too many techniques");

const nonet_rated_technique *nonet_rated_technique_at(int index)
{
    return index < COUNT_OF(scale) ? &scale[index] : NULL;
}

nonet_step_rating nonet_rate_step(const nonet_rated_technique *rated, const nonet_board *board,
                                  const nonet_step *step)
{
    nonet_step_rating step_rating = {rated->tenths, step->statements};
    if (rated->adjust)
        rated->adjust(board, step, &step_rating);
    while (rated->grows && step_rating.tenths > 0 &&
           step_rating.size > nonet_size_within(rated, step_rating.tenths))
        step_rating.tenths++;
    return step_rating;
}
