#include "core/hint/question.h"

#include "core/hint/explanation.h"

static nonet_phrase say_why_no_candidate(const nonet_board *board, int cell, int digit)
{
    nonet_phrase said =
        nonet_phrase_of("%s is not %c: ", nonet_say_cell(board, cell).text, nonet_symbol(digit));
    FOR_EACH_HOUSE_OF (house, board->geometry, cell) {
        for (int slot = 0; slot < board->geometry->digit_count; slot++) {
            int peer = board->geometry->cells_of[house][slot];
            if (board->grid.cells[peer] != digit)
                continue;
            nonet_phrase_add(&said, "%s has one already, in %s", nonet_say_house(board, house).text,
                             nonet_say_cell(board, peer).text);
            return said;
        }
    }
    nonet_phrase_add(&said, "that was ruled out earlier");
    return said;
}

nonet_answer nonet_ask(nonet_tutor *tutor, nonet_highlight goal, nonet_phrase *text,
                       nonet_budget budget)
{
    const nonet_board *board = &tutor->board;
    nonet_phrase name = nonet_say_cell(board, goal.cell);
    bool places = goal.role == NONET_PLACE;
    int digit = goal.digits ? nonet_lowest(goal.digits) : 0;
    bool is_false = digit && (tutor->solution.cells[goal.cell] == digit) != places;
    if (board->grid.cells[goal.cell]) {
        *text = nonet_phrase_of("%s is already %c", name.text,
                                nonet_symbol(board->grid.cells[goal.cell]));
        return is_false ? NONET_FALSE_CLAIM : NONET_PLAIN_ANSWER;
    }
    if (digit && !nonet_has(board->candidates[goal.cell], digit)) {
        *text = say_why_no_candidate(board, goal.cell, digit);
        return is_false ? NONET_FALSE_CLAIM : NONET_PLAIN_ANSWER;
    }
    if (is_false) {
        *text = nonet_phrase_of("%s is %s%c in %s solution", name.text, places ? "not " : "",
                                nonet_symbol(digit), board->unique ? "the" : "one");
        return NONET_FALSE_CLAIM;
    }
    if (nonet_tutor_aim_at(tutor, goal, budget))
        return NONET_STEPS_ANSWER;
    *text = nonet_phrase_of("Reasoning does not settle that about %s", name.text);
    return NONET_NO_ANSWER;
}
