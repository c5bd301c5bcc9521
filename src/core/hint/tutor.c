#include "core/hint/tutor.h"

#include "core/hint/explanation.h"
#include "core/hint/hint.h"

static nonet_phrase nudge_reveal(const nonet_board *board, const nonet_step *step)
{
    return nonet_phrase_of("Reasoning leads no further here, but Nonet can reveal a digit in %s.",
                           nonet_say_houses(board, &step->base).text);
}

static nonet_phrase explain_reveal(const nonet_board *board, const nonet_step *step)
{
    return nonet_phrase_of("This digit is revealed from a solution, not deduced: %s.",
                           nonet_say_conclusion(board, step).text);
}

static const nonet_engine engine = {.nudge = nudge_reveal, .explain = explain_reveal};
static const nonet_technique reveal = {
    .id = "reveal", .name = "Reveal", .level = NONET_UNGRADED, .engine = &engine};

static void reveal_digit(const nonet_board *board, const nonet_grid *solution, nonet_step *step)
{
    int best = 0;
    int fewest = NONET_MAX_SIZE + 1;
    for (int cell = 0; cell < board->geometry->cell_count; cell++) {
        if (board->grid.cells[cell] == 0 && nonet_count(board->candidates[cell]) < fewest) {
            best = cell;
            fewest = nonet_count(board->candidates[cell]);
        }
    }
    nonet_step_start(step, &reveal, nonet_bit(solution->cells[best]));
    nonet_step_highlight(step, NONET_PLACE, best, step->digits);
    nonet_houses_add(&step->base, nonet_house_of(board->geometry, best, NONET_BOX));
}

void nonet_tutor_start(nonet_tutor *tutor, const nonet_position *position,
                       const nonet_grid *solution, nonet_verdict verdict)
{
    nonet_board_init(&tutor->board, position);
    tutor->board.unique = nonet_solve_puzzle(position->puzzle, NULL) == NONET_UNIQUE;
    tutor->solution = *solution;
    /* Where several solutions remain, nets would only search at length for what is not there. */
    tutor->limit = verdict == NONET_UNIQUE ? NONET_EXTREME : NONET_MASTER;
    tutor->round = 0;
    tutor->ready = false;
}

bool nonet_tutor_think(nonet_tutor *tutor)
{
    if (tutor->ready)
        return true;
    nonet_hint_outcome outcome =
        nonet_hint_round(&tutor->board, tutor->limit, tutor->round++, &tutor->step);
    if (outcome == NONET_NO_STEP)
        reveal_digit(&tutor->board, &tutor->solution, &tutor->step);
    tutor->ready = outcome != NONET_NOT_YET;
    return tutor->ready;
}

const nonet_step *nonet_tutor_step(nonet_tutor *tutor)
{
    while (!nonet_tutor_think(tutor))
        continue;
    return &tutor->step;
}

void nonet_tutor_apply(nonet_tutor *tutor)
{
    nonet_step_apply(nonet_tutor_step(tutor), &tutor->board);
    tutor->round = 0;
    tutor->ready = false;
}
