#include "core/hint/hint.h"

#include <limits.h>

/* How many places `digit` has in `house` once the step's eliminations are made. */
static int places_after(const nonet_board *board, const nonet_step *step, int house, int digit)
{
    int left = 0;
    FOR_EACH_BIT (slot, board->places[house][digit]) {
        int cell = board->geometry.cells_of[house][slot];
        left += !nonet_has(nonet_step_digits(step, NONET_ELIMINATE, cell), digit);
    }
    return left;
}

static bool leads_to_placement(const nonet_board *board, const nonet_step *step)
{
    for (int i = 0; i < step->mark_count; i++) {
        const nonet_mark *mark = &step->marks[i];
        if (mark->role == NONET_PLACE)
            return true;
        if (mark->role != NONET_ELIMINATE)
            continue;
        if (nonet_is_single(board->candidates[mark->cell] & ~mark->digits))
            return true;
        FOR_EACH_BIT (digit, mark->digits) {
            for (int kind = 0; kind < NONET_HOUSE_KINDS; kind++) {
                int house = board->geometry.houses_of[mark->cell][kind];
                if (places_after(board, step, house, digit) == 1)
                    return true;
            }
        }
    }
    return false;
}

/* Lower is better. A fact to remember from an earlier step weighs more than one in plain view. */
static int effort(const nonet_board *board, const nonet_step *step)
{
    int proof = nonet_step_cells(step, NONET_PATTERN, NULL) +
                nonet_step_cells(step, NONET_EVIDENCE, NULL) +
                3 * nonet_step_cells(step, NONET_RULED_OUT, NULL);
    return 2 * proof + (leads_to_placement(board, step) ? 0 : 3);
}

typedef struct {
    nonet_step *step;
    int effort;
} best_so_far;

static void keep_best(nonet_hunt *hunt, const nonet_step *step)
{
    best_so_far *best = hunt->context;
    int needed = effort(hunt->board, step);
    if (needed < best->effort) {
        best->effort = needed;
        *best->step = *step;
    }
}

bool nonet_hint_find_with(const nonet_board *board, const nonet_technique *technique,
                          nonet_step *step)
{
    best_so_far best = {step, INT_MAX};
    nonet_hunt hunt = {board, technique, keep_best, &best, false};
    technique->engine->find(&hunt);
    return best.effort != INT_MAX;
}

bool nonet_hint_find(const nonet_board *board, nonet_step *step)
{
    const nonet_technique *technique;
    for (int i = 0; (technique = nonet_technique_at(i)); i++) {
        if (nonet_hint_find_with(board, technique, step))
            return true;
    }
    return false;
}

static void apply_first(nonet_hunt *hunt, const nonet_step *step)
{
    nonet_step_apply(step, hunt->context);
    hunt->done = true;
}

/* Makes any one step of the easiest technique that has one, and returns that technique. */
static const nonet_technique *advance(nonet_board *board, nonet_level limit)
{
    const nonet_technique *technique;
    for (int i = 0; (technique = nonet_technique_at(i)) && technique->level <= limit; i++) {
        nonet_hunt hunt = {board, technique, apply_first, board, false};
        technique->engine->find(&hunt);
        if (hunt.done)
            return technique;
    }
    return NULL;
}

nonet_level nonet_grade(const nonet_grid *puzzle, nonet_level limit)
{
    nonet_position start = nonet_position_of(puzzle);
    nonet_board board;
    nonet_board_init(&board, &start);

    nonet_level level = NONET_EASY;
    while (board.empty_count > 0) {
        const nonet_technique *used = advance(&board, limit);
        if (!used)
            return NONET_UNGRADED;
        if (used->level > level)
            level = used->level;
    }
    return level;
}

nonet_phrase nonet_hint_nudge(const nonet_board *board, const nonet_step *step)
{
    return step->technique->engine->nudge(board, step);
}

nonet_phrase nonet_hint_reason(const nonet_board *board, const nonet_step *step)
{
    return step->technique->engine->reason(board, step);
}
