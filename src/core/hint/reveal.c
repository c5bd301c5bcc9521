#include "core/hint/reveal.h"

#include "core/hint/hint.h"
#include "core/hint/wording.h"

static nonet_phrase nudge_reveal(const nonet_board *board, const nonet_step *step)
{
    return nonet_phrase_of(
        "No technique that Nonet knows applies here. It can reveal a digit in %s.",
        nonet_say_houses(board, &step->base).text);
}

static nonet_phrase explain_reveal(const nonet_board *board, const nonet_step *step)
{
    return nonet_phrase_of("This digit is revealed from a solution, not deduced: %s.",
                           nonet_say_conclusion(board, step).text);
}

static const nonet_engine engine = {.nudge = nudge_reveal, .reason = explain_reveal};
static const nonet_technique reveal = {"reveal", "Reveal", NONET_UNGRADED, &engine, 1, 0};

void nonet_hint_or_reveal(const nonet_board *board, const nonet_grid *solution, nonet_step *step)
{
    if (nonet_hint_find(board, step))
        return;

    int best = 0;
    int fewest = NONET_MAX_SIZE + 1;
    for (int cell = 0; cell < board->geometry.cell_count; cell++) {
        if (board->grid.cells[cell] == 0 && nonet_count(board->candidates[cell]) < fewest) {
            best = cell;
            fewest = nonet_count(board->candidates[cell]);
        }
    }
    nonet_step_start(step, &reveal, nonet_bit(solution->cells[best]));
    nonet_step_mark(step, NONET_PLACE, best, step->digits);
    nonet_houses_add(&step->base, board->geometry.houses_of[best][NONET_BOX]);
}
