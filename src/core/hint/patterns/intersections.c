/* Pointing and claiming: a digit's places in one house all lie in a second house as well. */
#include "core/hint/engines.h"
#include "core/hint/explanation.h"

static void try_cover(nonet_step_search *search, int base, int digit, nonet_house_kind cover_kind)
{
    const nonet_board *board = search->board;
    const nonet_geometry *geometry = &board->geometry;
    nonet_set places = board->places[base][digit];
    int cover = geometry->houses_of[geometry->cells_of[base][nonet_lowest(places)]][cover_kind];
    FOR_EACH_BIT (slot, places) {
        if (geometry->houses_of[geometry->cells_of[base][slot]][cover_kind] != cover)
            return;
    }

    nonet_step step;
    nonet_step_start(&step, search->technique, nonet_bit(digit));
    nonet_houses_add(&step.base, base);
    nonet_houses_add(&step.cover, cover);
    FOR_EACH_BIT (slot, board->places[cover][digit]) {
        int cell = geometry->cells_of[cover][slot];
        nonet_role role = nonet_in_house(geometry, cell, base) ? NONET_PATTERN : NONET_ELIMINATE;
        nonet_step_highlight(&step, role, cell, nonet_bit(digit));
    }
    nonet_report_step(search, &step);
}

static void find_intersections(nonet_step_search *search)
{
    const nonet_board *board = search->board;
    bool from_box = search->technique->variant == NONET_POINTING;
    for (int base = 0; base < board->geometry.house_count && !search->done; base++) {
        if ((nonet_kind_of(&board->geometry, base) == NONET_BOX) != from_box)
            continue;
        for (int digit = 1; digit <= board->geometry.size; digit++) {
            if (nonet_count(board->places[base][digit]) < 2)
                continue;
            if (from_box) {
                try_cover(search, base, digit, NONET_ROW);
                try_cover(search, base, digit, NONET_COLUMN);
            } else {
                try_cover(search, base, digit, NONET_BOX);
            }
        }
    }
}

static nonet_phrase nudge_intersection(const nonet_board *board, const nonet_step *step)
{
    return nonet_phrase_of("Look at %s: one digit's places all lie in one %s.",
                           nonet_say_houses(board, &step->base).text,
                           step->technique->variant == NONET_POINTING ? "line" : "box");
}

static nonet_phrase explain_intersection(const nonet_board *board, const nonet_step *step)
{
    return nonet_phrase_of(
        "In %s, %c fits only %s. %s are in %s, so %s.", nonet_say_houses(board, &step->base).text,
        nonet_say_digit(step->digits), nonet_say_cells(board, step, NONET_PATTERN, "and").text,
        nonet_step_count(step, NONET_PATTERN) == 2 ? "Both" : "All",
        nonet_say_houses(board, &step->cover).text, nonet_say_conclusion(board, step).text);
}

const nonet_engine nonet_intersection = {
    .find = find_intersections, .nudge = nudge_intersection, .reason = explain_intersection};
