/* Unique and avoidable rectangles. Four cells in two rows, two columns and two boxes, none of them
 * a given, cannot hold just two digits: those could swap, and the puzzle would have two solutions.
 * A corner with no third candidate is a floor, and any other a roof. A technique's size is its
 * number of empty corners. */
#include "core/hint/engines.h"
#include "core/hint/map.h"
#include "core/hint/wording.h"

typedef struct {
    nonet_hunt *hunt;
    const nonet_map *map;
    nonet_cells corners, roofs;
    nonet_set pair;
    nonet_set extras; /* the roofs' other candidates */
} rectangle;

static void start(nonet_step *step, const rectangle *r)
{
    const nonet_board *board = r->map->board;
    nonet_step_start(step, r->hunt->technique, r->pair);
    nonet_step_mark_cells(step, board, NONET_PATTERN, r->corners, r->pair);
    FOR_EACH_CELL (cell, r->corners & ~r->map->empty)
        nonet_step_mark(step, NONET_EVIDENCE, cell, nonet_bit(board->grid.cells[cell]));
    int first = nonet_first_cell(r->corners);
    FOR_EACH_CELL (cell, r->corners & ~r->map->peers[first])
        nonet_houses_add(&step->base, board->geometry.houses_of[cell][NONET_BOX]);
}

static void conclude(nonet_step *step, const rectangle *r, nonet_cells cells, nonet_set digits)
{
    nonet_step_mark_cells(step, r->map->board, NONET_ELIMINATE, cells, digits);
    nonet_hunt_report(r->hunt, step);
}

static bool roofs_share_a_side(const rectangle *r)
{
    int first = nonet_first_cell(r->roofs);
    return nonet_cell_count(r->roofs) == 2 && nonet_any(r->roofs & r->map->peers[first]);
}

static void try_one_roof(const rectangle *r)
{
    if (nonet_cell_count(r->roofs) != 1)
        return;
    nonet_step step;
    start(&step, r);
    conclude(&step, r, r->roofs, r->pair);
}

static void try_same_extra(const rectangle *r)
{
    bool spread = r->hunt->technique->variant == NONET_SPREAD_EXTRA;
    if (!nonet_is_single(r->extras) || nonet_cell_count(r->roofs) < 2 ||
        roofs_share_a_side(r) == spread)
        return;
    nonet_step step;
    start(&step, r);
    nonet_step_mark_cells(&step, r->map->board, NONET_FIN, r->roofs, r->extras);
    conclude(&step, r, nonet_seeing_all(r->map, r->roofs), r->extras);
}

static void try_partners(void *context, nonet_cells partners, int count, nonet_set digits)
{
    const rectangle *r = context;
    digits |= r->extras;
    if (nonet_count(digits) != count + 1 || count > 3)
        return;
    const nonet_board *board = r->map->board;
    nonet_step step;
    start(&step, r);
    nonet_houses_add(&step.cover, nonet_house_around(&board->geometry, partners | r->roofs));
    nonet_step_mark_cells(&step, board, NONET_FIN, r->roofs, r->extras);
    nonet_step_mark_cells(&step, board, NONET_PARTNER, partners, digits);
    conclude(&step, r, nonet_seeing_all(r->map, partners | r->roofs), digits);
}

static void try_extras_subset(const rectangle *r)
{
    const nonet_board *board = r->map->board;
    for (int kind = 0; kind < NONET_HOUSE_KINDS && roofs_share_a_side(r); kind++) {
        nonet_cells house =
            r->map->houses[board->geometry.houses_of[nonet_first_cell(r->roofs)][kind]];
        if (nonet_within(r->roofs, house))
            nonet_each_subset(board, house & r->map->empty & ~r->roofs, try_partners,
                              &(rectangle[]){*r});
    }
}

/* Whether the digit has no place in the cell's house of that kind outside the rectangle. */
static bool is_locked(const rectangle *r, int cell, nonet_house_kind kind, int digit)
{
    int house = r->map->board->geometry.houses_of[cell][kind];
    nonet_cells places = r->map->houses[house] & r->map->with[digit];
    return nonet_any(places) && nonet_within(places, r->corners);
}

static void try_roofs_lock(const rectangle *r)
{
    int roof = nonet_first_cell(r->roofs);
    for (nonet_house_kind kind = 0; kind < NONET_HOUSE_KINDS && roofs_share_a_side(r); kind++) {
        int house = r->map->board->geometry.houses_of[roof][kind];
        FOR_EACH_BIT (digit, r->pair) {
            if (!nonet_within(r->roofs, r->map->houses[house]) || !is_locked(r, roof, kind, digit))
                continue;
            nonet_step step;
            start(&step, r);
            nonet_houses_add(&step.cover, house);
            conclude(&step, r, r->roofs, r->pair & ~nonet_bit(digit));
        }
    }
}

static bool is_locked_both_ways(const rectangle *r, int cell, int digit)
{
    return is_locked(r, cell, NONET_ROW, digit) && is_locked(r, cell, NONET_COLUMN, digit);
}

static void try_diagonal_lock(const rectangle *r)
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
            nonet_houses_add(&step.cover, r->map->board->geometry.houses_of[roof][NONET_ROW]);
        conclude(&step, r, r->roofs, nonet_bit(digit));
    }
}

static void try_hidden_corner(const rectangle *r)
{
    FOR_EACH_CELL (corner, r->corners) {
        nonet_cells opposite = r->corners & ~r->map->peers[corner] & ~nonet_cell(corner);
        FOR_EACH_BIT (digit, r->pair) {
            if (nonet_any(opposite & r->roofs) || !is_locked_both_ways(r, corner, digit))
                continue;
            nonet_step step;
            start(&step, r);
            nonet_houses_add(&step.cover, r->map->board->geometry.houses_of[corner][NONET_ROW]);
            nonet_houses_add(&step.cover, r->map->board->geometry.houses_of[corner][NONET_COLUMN]);
            conclude(&step, r, nonet_cell(corner), r->pair & ~nonet_bit(digit));
        }
    }
}

static void (*const types[])(const rectangle *r) = {
    [NONET_ONE_ROOF] = try_one_roof,           [NONET_SAME_EXTRA] = try_same_extra,
    [NONET_EXTRAS_SUBSET] = try_extras_subset, [NONET_ROOFS_LOCK] = try_roofs_lock,
    [NONET_SPREAD_EXTRA] = try_same_extra,     [NONET_DIAGONAL_LOCK] = try_diagonal_lock,
    [NONET_HIDDEN_CORNER] = try_hidden_corner,
};

static nonet_set options_of(const nonet_board *board, int cell)
{
    return board->grid.cells[cell] ? nonet_bit(board->grid.cells[cell]) : board->candidates[cell];
}

/* `corners` go round the rectangle, so that opposite ones would hold the same digit. A corner may
 * have lost one of the pair already: the swap is impossible all the same. */
static void try_corners(nonet_hunt *hunt, const nonet_map *map, const int corners[4])
{
    const nonet_board *board = map->board;
    rectangle r = {hunt, map};
    for (int i = 0; i < 4; i++)
        r.corners |= board->givens.cells[corners[i]] ? ~NONET_NO_CELLS : nonet_cell(corners[i]);
    if (nonet_cell_count(r.corners) != 4 ||
        nonet_cell_count(r.corners & map->empty) != hunt->technique->size)
        return;

    FOR_EACH_BIT (one, options_of(board, corners[0]) & options_of(board, corners[2])) {
        FOR_EACH_BIT (other, options_of(board, corners[1]) & options_of(board, corners[3])) {
            r.pair = nonet_bit(one) | nonet_bit(other);
            r.extras = nonet_digits_in(board, r.corners) & ~r.pair;
            r.roofs = NONET_NO_CELLS;
            FOR_EACH_BIT (extra, r.extras)
                r.roofs |= r.corners & map->with[extra];
            if (one != other && r.extras && nonet_cell_count(r.roofs) < 4)
                types[hunt->technique->variant](&r);
        }
    }
}

static void find_rectangles(nonet_hunt *hunt)
{
    nonet_map map;
    if (!hunt->board->unique || !nonet_map_init(&map, hunt->board))
        return;
    const nonet_geometry *geometry = &hunt->board->geometry;
    int size = geometry->size;
    for (int first = 0; first < geometry->cell_count; first++) {
        int box = geometry->houses_of[first][NONET_BOX];
        for (int right = first + 1; right % size > 0 && !hunt->board->givens.cells[first];
             right++) {
            for (int below = first + size; below < geometry->cell_count; below += size) {
                if (nonet_in_house(geometry, right, box) != nonet_in_house(geometry, below, box))
                    try_corners(hunt, &map, (int[]){first, right, below + right - first, below});
            }
        }
    }
}

static nonet_phrase nudge_rectangle(const nonet_board *board, const nonet_step *step)
{
    return nonet_phrase_of("Look at %s: four cells in a rectangle must not all end up as %s.",
                           nonet_say_houses(board, &step->base).text,
                           nonet_digit_list(step->digits, "or").text);
}

/* What the need to avoid the swap leads to. */
static nonet_phrase say_escape(const nonet_board *board, const nonet_step *step)
{
    nonet_cells losers = nonet_step_cells(step, NONET_ELIMINATE);
    nonet_set lost = nonet_step_digits(step, NONET_ELIMINATE, nonet_first_cell(losers));
    nonet_cells roofs = nonet_step_cells(step, NONET_FIN);
    nonet_cells partners = nonet_step_cells(step, NONET_PARTNER);
    nonet_set extras = nonet_digits_in(board, roofs) & ~step->digits;
    if (step->technique->variant == NONET_ONE_ROOF)
        return nonet_phrase_of("Only %s can be anything else.",
                               nonet_say_set(board, losers, "").text);
    if (nonet_any(roofs)) {
        nonet_phrase said =
            nonet_phrase_of("To avoid that, %s must be %s.", nonet_say_set(board, roofs, "or").text,
                            nonet_digit_list(extras, "or").text);
        if (nonet_any(partners))
            nonet_phrase_add(
                &said, " With %s, that uses up %s in %s.",
                nonet_say_set(board, partners, "and").text,
                nonet_digit_list(extras | nonet_digits_in(board, partners), "and").text,
                nonet_say_houses(board, &step->cover).text);
        return said;
    }
    nonet_set locked =
        step->technique->variant == NONET_DIAGONAL_LOCK ? lost : step->digits & ~lost;
    return nonet_phrase_of("In %s, %c fits only those cells, so %c in %s would force all four.",
                           nonet_say_houses(board, &step->cover).text, nonet_say_digit(locked),
                           nonet_say_digit(lost), nonet_say_set(board, losers, "or").text);
}

static nonet_phrase explain_rectangle(const nonet_board *board, const nonet_step *step)
{
    nonet_cells corners =
        nonet_step_cells(step, NONET_PATTERN) | nonet_step_cells(step, NONET_EVIDENCE);
    return nonet_phrase_of(
        "If %s%s were all %s, the two digits could swap, giving a second solution. %s So %s.",
        nonet_say_set(board, corners, "and").text,
        step->technique->size < 4 ? ", none of them a given," : "",
        nonet_digit_list(step->digits, "or").text, say_escape(board, step).text,
        nonet_say_conclusion(board, step).text);
}

const nonet_engine nonet_rectangle = {
    .find = find_rectangles, .nudge = nudge_rectangle, .reason = explain_rectangle};
