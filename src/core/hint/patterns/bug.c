/* The bivalue universal grave: if every empty cell has two candidates and every candidate two
 * places in each house, any solution has a twin that uses the other candidate everywhere. */
#include "core/hint/engines.h"
#include "core/hint/wording.h"

static bool is_grave_without(const nonet_board *board, int cell, int extra)
{
    const nonet_geometry *geometry = &board->geometry;
    for (int house = 0; house < geometry->house_count; house++) {
        for (int digit = 1; digit <= geometry->size; digit++) {
            int places = nonet_count(board->places[house][digit]);
            bool has_extra = digit == extra && nonet_in_house(geometry, cell, house);
            if (has_extra ? places != 3 : places != 0 && places != 2)
                return false;
        }
    }
    return true;
}

static void find_bug(nonet_hunt *hunt)
{
    const nonet_board *board = hunt->board;
    int odd = -1;
    for (int cell = 0; cell < board->geometry.cell_count; cell++) {
        int count = nonet_count(board->candidates[cell]);
        if (count == 3 && odd < 0)
            odd = cell;
        else if (count != 0 && count != 2)
            return;
    }
    FOR_EACH_BIT (digit, odd >= 0 && board->unique ? board->candidates[odd] : 0) {
        if (!is_grave_without(board, odd, digit))
            continue;
        nonet_step step;
        nonet_step_start(&step, hunt->technique, nonet_bit(digit));
        nonet_step_mark(&step, NONET_FIN, odd, step.digits);
        nonet_step_mark(&step, NONET_ELIMINATE, odd, board->candidates[odd] & ~step.digits);
        nonet_houses_add(&step.base, board->geometry.houses_of[odd][NONET_BOX]);
        nonet_hunt_report(hunt, &step);
    }
}

static nonet_phrase nudge_bug(const nonet_board *board, const nonet_step *step)
{
    return nonet_phrase_of("Every empty cell has two candidates, but for one in %s.",
                           nonet_say_houses(board, &step->base).text);
}

static nonet_phrase explain_bug(const nonet_board *board, const nonet_step *step)
{
    char digit = nonet_say_digit(step->digits);
    return nonet_phrase_of(
        "Without the %c in %s, every cell would have two candidates, and every candidate two "
        "places in each row, column and box. Such a grid never has just one solution, so that %c "
        "is true: %s.",
        digit, nonet_say_cells(board, step, NONET_FIN, "").text, digit,
        nonet_say_conclusion(board, step).text);
}

const nonet_engine nonet_bug = {.find = find_bug, .nudge = nudge_bug, .reason = explain_bug};
