#include "core/hint/patterns/deadly.h"

typedef struct {
    nonet_step_search *search;
    const nonet_bitboards *bits;
    nonet_cells corners, roofs;
    nonet_rectangle_type type;
    nonet_set pair;
    nonet_set extras; /* the roofs' other candidates */
} pattern;

static void start(nonet_step *step, const pattern *r)
{
    const nonet_board *board = r->bits->board;
    nonet_step_start(step, r->search->technique, r->pair);
    nonet_step_highlight_cells(step, board, NONET_PATTERN, r->corners, r->pair);
    FOR_EACH_CELL (cell, r->corners & ~r->bits->empty)
        nonet_step_highlight(step, NONET_EVIDENCE, cell, nonet_bit(board->grid.cells[cell]));
    int first = nonet_first_cell(r->corners);
    FOR_EACH_CELL (cell, r->corners & ~r->bits->peers[first])
        nonet_houses_add(&step->base, board->geometry.houses_of[cell][NONET_BOX]);
}

static void conclude(nonet_step *step, const pattern *r, nonet_cells cells, nonet_set digits)
{
    nonet_step_highlight_cells(step, r->bits->board, NONET_ELIMINATE, cells, digits);
    nonet_report_step(r->search, step);
}

static bool roofs_share_a_side(const pattern *r)
{
    int first = nonet_first_cell(r->roofs);
    return nonet_cell_count(r->roofs) == 2 && nonet_any(r->roofs & r->bits->peers[first]);
}

static void try_one_roof(const pattern *r)
{
    if (nonet_cell_count(r->roofs) != 1)
        return;
    nonet_step step;
    start(&step, r);
    conclude(&step, r, r->roofs, r->pair);
}

static void try_same_extra(const pattern *r)
{
    bool spread = r->type == NONET_SPREAD_EXTRA;
    if (!nonet_is_single(r->extras) || nonet_cell_count(r->roofs) < 2 ||
        roofs_share_a_side(r) == spread)
        return;
    nonet_step step;
    start(&step, r);
    nonet_step_highlight_cells(&step, r->bits->board, NONET_FIN, r->roofs, r->extras);
    conclude(&step, r, nonet_seeing_all(r->bits, r->roofs), r->extras);
}

static void try_partners(void *context, nonet_cells partners, int count, nonet_set digits)
{
    const pattern *r = context;
    digits |= r->extras;
    if (nonet_count(digits) != count + 1 ||
        (count > 3 && r->search->technique->engine != &nonet_unique_loop))
        return;
    const nonet_board *board = r->bits->board;
    nonet_step step;
    start(&step, r);
    nonet_houses_add(&step.cover, nonet_house_around(&board->geometry, partners | r->roofs));
    nonet_step_highlight_cells(&step, board, NONET_FIN, r->roofs, r->extras);
    nonet_step_highlight_cells(&step, board, NONET_PARTNER, partners, digits);
    conclude(&step, r, nonet_seeing_all(r->bits, partners | r->roofs), digits);
}

static void try_extras_subset(const pattern *r)
{
    const nonet_board *board = r->bits->board;
    for (int kind = 0; kind < NONET_HOUSE_KINDS && roofs_share_a_side(r); kind++) {
        nonet_cells house =
            r->bits->houses[board->geometry.houses_of[nonet_first_cell(r->roofs)][kind]];
        if (nonet_within(r->roofs, house))
            nonet_each_subset(board, house & r->bits->empty & ~r->roofs, try_partners,
                              &(pattern[]){*r});
    }
}

/* Whether the digit has no place in the cell's house of that kind outside the rectangle. */
static bool is_locked(const pattern *r, int cell, nonet_house_kind kind, int digit)
{
    int house = r->bits->board->geometry.houses_of[cell][kind];
    nonet_cells places = r->bits->houses[house] & r->bits->with[digit];
    return nonet_any(places) && nonet_within(places, r->corners);
}

static void try_roofs_lock(const pattern *r)
{
    int roof = nonet_first_cell(r->roofs);
    for (nonet_house_kind kind = 0; kind < NONET_HOUSE_KINDS && roofs_share_a_side(r); kind++) {
        int house = r->bits->board->geometry.houses_of[roof][kind];
        FOR_EACH_BIT (digit, r->pair) {
            if (!nonet_within(r->roofs, r->bits->houses[house]) || !is_locked(r, roof, kind, digit))
                continue;
            nonet_step step;
            start(&step, r);
            nonet_houses_add(&step.cover, house);
            conclude(&step, r, r->roofs, r->pair & ~nonet_bit(digit));
        }
    }
}

static bool is_locked_both_ways(const pattern *r, int cell, int digit)
{
    return is_locked(r, cell, NONET_ROW, digit) && is_locked(r, cell, NONET_COLUMN, digit);
}

static void try_diagonal_lock(const pattern *r)
{
    if (nonet_cell_count(r->roofs) != 2 || roofs_share_a_side(r))
        return;
    int first = nonet_first_cell(r->roofs);
    FOR_EACH_BIT (digit, r->pair) {
        if (!is_locked_both_ways(r, first, digit) ||
            !is_locked_both_ways(r, nonet_next_cell(r->roofs, first), digit))
            continue;
        nonet_step step;
        start(&step, r);
        FOR_EACH_CELL (roof, r->roofs)
            nonet_houses_add(&step.cover, r->bits->board->geometry.houses_of[roof][NONET_ROW]);
        conclude(&step, r, r->roofs, nonet_bit(digit));
    }
}

static void try_hidden_corner(const pattern *r)
{
    FOR_EACH_CELL (corner, r->corners) {
        nonet_cells opposite = r->corners & ~r->bits->peers[corner] & ~nonet_cell(corner);
        FOR_EACH_BIT (digit, r->pair) {
            if (nonet_any(opposite & r->roofs) || !is_locked_both_ways(r, corner, digit))
                continue;
            nonet_step step;
            start(&step, r);
            nonet_houses_add(&step.cover, r->bits->board->geometry.houses_of[corner][NONET_ROW]);
            nonet_houses_add(&step.cover, r->bits->board->geometry.houses_of[corner][NONET_COLUMN]);
            conclude(&step, r, nonet_cell(corner), r->pair & ~nonet_bit(digit));
        }
    }
}

static void (*const types[])(const pattern *r) = {
    [NONET_ONE_ROOF] = try_one_roof,           [NONET_SAME_EXTRA] = try_same_extra,
    [NONET_EXTRAS_SUBSET] = try_extras_subset, [NONET_ROOFS_LOCK] = try_roofs_lock,
    [NONET_SPREAD_EXTRA] = try_same_extra,     [NONET_DIAGONAL_LOCK] = try_diagonal_lock,
    [NONET_HIDDEN_CORNER] = try_hidden_corner,
};

void nonet_avoid_deadly(nonet_step_search *search, const nonet_bitboards *bits, nonet_cells corners,
                        nonet_set pair, nonet_rectangle_type type)
{
    pattern r = {search, bits, corners, .type = type, .pair = pair};
    r.extras = nonet_digits_in(bits->board, corners) & ~pair;
    FOR_EACH_BIT (extra, r.extras)
        r.roofs |= corners & bits->with[extra];
    if (r.extras && !nonet_same_cells(r.roofs, corners))
        types[type](&r);
}
