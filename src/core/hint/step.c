#include "core/hint/step.h"

void nonet_step_start(nonet_step *step, const nonet_technique *technique, nonet_set digits)
{
    step->technique = technique;
    step->digits = digits;
    step->base.count = 0;
    step->cover.count = 0;
    step->mark_count = 0;
}

void nonet_step_mark(nonet_step *step, nonet_role role, int cell, nonet_set digits)
{
    if (digits == 0)
        return;
    for (int i = 0; i < step->mark_count; i++) {
        if (step->marks[i].role == role && step->marks[i].cell == cell) {
            step->marks[i].digits |= digits;
            return;
        }
    }
    if (step->mark_count < NONET_MAX_MARKS)
        step->marks[step->mark_count++] = (nonet_mark){role, cell, digits};
}

void nonet_houses_add(nonet_houses *houses, int house)
{
    if (houses->count < NONET_MAX_STEP_HOUSES)
        houses->items[houses->count++] = house;
}

nonet_set nonet_step_digits(const nonet_step *step, nonet_role role, int cell)
{
    for (int i = 0; i < step->mark_count; i++) {
        if (step->marks[i].role == role && step->marks[i].cell == cell)
            return step->marks[i].digits;
    }
    return 0;
}

int nonet_step_cells(const nonet_step *step, nonet_role role, int cells[NONET_MAX_MARKS])
{
    int count = 0;
    for (int i = 0; i < step->mark_count; i++) {
        if (step->marks[i].role != role)
            continue;
        if (cells)
            cells[count] = step->marks[i].cell;
        count++;
    }
    return count;
}

bool nonet_step_concludes(const nonet_step *step)
{
    return nonet_step_cells(step, NONET_PLACE, NULL) > 0 ||
           nonet_step_cells(step, NONET_ELIMINATE, NULL) > 0;
}

void nonet_step_apply(const nonet_step *step, nonet_board *board)
{
    for (int i = 0; i < step->mark_count; i++) {
        const nonet_mark *mark = &step->marks[i];
        if (mark->role == NONET_PLACE)
            nonet_board_place(board, mark->cell, nonet_lowest(mark->digits));
        else if (mark->role == NONET_ELIMINATE)
            nonet_board_eliminate(board, mark->cell, mark->digits);
    }
}
