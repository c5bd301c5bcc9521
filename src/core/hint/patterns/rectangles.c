/* Unique and avoidable rectangles: deadly patterns of four cells in two rows, two columns and two
 * boxes, none of them a given. A technique's size is its number of empty corners. */
#include "core/hint/explanation.h"
#include "core/hint/patterns/deadly.h"

static nonet_set options_of(const nonet_board *board, int cell)
{
    return board->grid.cells[cell] ? nonet_bit(board->grid.cells[cell]) : board->candidates[cell];
}

/* `corners` go round the rectangle, so that opposite ones would hold the same digit. A corner may
 * have lost one of the pair already: the swap is impossible all the same. */
static void try_corners(nonet_step_search *search, const nonet_bitboards *bits,
                        const int corners[4])
{
    const nonet_board *board = bits->board;
    nonet_cells cells = NONET_NO_CELLS;
    int empty = 0;
    for (int i = 0; i < 4; i++) {
        if (board->givens.cells[corners[i]])
            return;
        cells |= nonet_cell(corners[i]);
        empty += !board->grid.cells[corners[i]];
    }
    if (empty != search->technique->size)
        return;
    FOR_EACH_BIT (one, options_of(board, corners[0]) & options_of(board, corners[2])) {
        FOR_EACH_BIT (other, options_of(board, corners[1]) & options_of(board, corners[3]) &
                                 ~nonet_bit(one))
            nonet_avoid_deadly(search, bits, cells, nonet_bit(one) | nonet_bit(other),
                               (nonet_rectangle_type)search->technique->variant);
    }
}

static void find_rectangles(nonet_step_search *search)
{
    nonet_bitboards bits;
    if (!search->board->unique || !nonet_bitboards_init(&bits, search->board))
        return;
    const nonet_geometry *geometry = &search->board->geometry;
    int size = geometry->size;
    for (int first = 0; first < geometry->cell_count; first++) {
        int box = geometry->houses_of[first][NONET_BOX];
        for (int right = first + 1; right % size > 0 && !search->board->givens.cells[first];
             right++) {
            for (int below = first + size; below < geometry->cell_count; below += size) {
                if (nonet_in_house(geometry, right, box) != nonet_in_house(geometry, below, box))
                    try_corners(search, &bits, (int[]){first, right, below + right - first, below});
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
static nonet_phrase say_consequence(const nonet_board *board, const nonet_step *step)
{
    nonet_cells targets = nonet_step_cells(step, NONET_ELIMINATE);
    nonet_set eliminated = nonet_step_digits(step, NONET_ELIMINATE, nonet_first_cell(targets));
    nonet_cells roofs = nonet_step_cells(step, NONET_FIN);
    nonet_cells partners = nonet_step_cells(step, NONET_PARTNER);
    nonet_set extras = nonet_digits_in(board, roofs) & ~step->digits;
    if (step->technique->variant == NONET_ONE_ROOF)
        return nonet_phrase_of("Only %s can be anything else.",
                               nonet_say_set(board, targets, "").text);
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
        step->technique->variant == NONET_DIAGONAL_LOCK ? eliminated : step->digits & ~eliminated;
    return nonet_phrase_of("In %s, %c fits only those cells, so %c in %s would force all four.",
                           nonet_say_houses(board, &step->cover).text, nonet_say_digit(locked),
                           nonet_say_digit(eliminated), nonet_say_set(board, targets, "or").text);
}

static nonet_phrase explain_rectangle(const nonet_board *board, const nonet_step *step)
{
    nonet_cells corners =
        nonet_step_cells(step, NONET_PATTERN) | nonet_step_cells(step, NONET_EVIDENCE);
    return nonet_phrase_of(
        "If %s%s were all %s, the two digits could swap, giving a second solution. %s So %s.",
        nonet_say_set(board, corners, "and").text,
        step->technique->size < 4 ? ", none of them a given," : "",
        nonet_digit_list(step->digits, "or").text, say_consequence(board, step).text,
        nonet_say_conclusion(board, step).text);
}

const nonet_engine nonet_rectangle = {
    .find = find_rectangles, .nudge = nudge_rectangle, .reason = explain_rectangle};
