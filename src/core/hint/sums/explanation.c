/* The arguments about a sum, in words. */
#include "core/hint/sums/arguments.h"

nonet_phrase nonet_say_sum_cells(const nonet_board *board, const nonet_open_sum *sum, int first,
                                 int count)
{
    int cells[NONET_MAX_SIZE];
    for (int i = 0; i < count; i++)
        cells[i] = sum->cells[first + i];
    return nonet_cell_list(board->geometry->size, cells, count, "and");
}

nonet_phrase nonet_say_combinations(const nonet_set *combinations, int count)
{
    nonet_phrase said = {""};
    for (int i = 0; i < count; i++) {
        nonet_phrase terms = {""};
        FOR_EACH_BIT (digit, combinations[i])
            nonet_phrase_add(&terms, "%s%d", terms.text[0] ? "+" : "", digit);
        nonet_phrase_add_item(&said, terms.text, i, count, "or");
    }
    return said;
}

/* What a step needs gone from the sum's cells, as "r1c2 cannot be 3 or 4"; or "". */
static nonet_phrase say_lacks(const nonet_board *board, const nonet_open_sum *sum)
{
    nonet_set all = nonet_all_digits(board->geometry->digit_count);
    nonet_set common = all & ~nonet_open_sum_digits(sum);
    nonet_phrase said = {""};
    if (common)
        nonet_phrase_add(&said, "%s can be %s", sum->count == 2 ? "Neither" : "None of them",
                         nonet_digit_list(common, "or").text);
    for (int i = 0; i < sum->count; i++) {
        nonet_set own = board->candidates[sum->cells[i]];
        nonet_set lacks = all & ~sum->digits[i] & ~common;
        bool is_shorter = nonet_count(own) < nonet_count(lacks);
        if (lacks)
            nonet_phrase_add(&said, "%s%s %s %s", said.text[0] ? "; " : "",
                             nonet_say_cell(board, sum->cells[i]).text,
                             is_shorter ? "can only be" : "cannot be",
                             nonet_digit_list(is_shorter ? own : lacks, "or").text);
    }
    return said;
}

/* The sum as say_lacks tells it, which may be more than the step needs. */
static nonet_open_sum as_told(const nonet_board *board, const nonet_open_sum *sum)
{
    nonet_open_sum told = *sum;
    nonet_set present = nonet_open_sum_digits(sum);
    for (int i = 0; i < sum->count; i++) {
        nonet_set own = board->candidates[sum->cells[i]];
        if (nonet_count(own) < nonet_count(present & ~sum->digits[i]))
            told.digits[i] = own;
    }
    return told;
}

/* Such as "Neither can be 8, which leaves only 1+9 or 4+6." */
static nonet_phrase say_ways(const nonet_board *board, const nonet_step *step)
{
    nonet_open_sum told = as_told(board, &step->sum);
    nonet_ways ways;
    nonet_find_ways(&told, board->geometry, &ways);
    nonet_phrase list = nonet_say_combinations(ways.combinations, ways.count);
    nonet_phrase lacks = say_lacks(board, &step->sum);
    if (lacks.text[0])
        return nonet_phrase_of("%s, which leaves only %s.", lacks.text, list.text);
    return nonet_phrase_of("That can only be %s.", list.text);
}

/* What is left of the total for each of `digits`, as "9, 8 or 6". */
static nonet_phrase say_remainders(int total, nonet_set digits)
{
    nonet_phrase said = {""};
    int index = 0;
    FOR_EACH_BIT (digit, digits)
        nonet_phrase_add_item(&said, nonet_phrase_of("%d", total - digit).text, index++,
                              nonet_count(digits), "or");
    return said;
}

static nonet_phrase say_no_way_in_cell(const nonet_board *board, const nonet_step *step)
{
    const nonet_open_sum *sum = &step->sum;
    int cell = step->highlights[0].cell;
    int other = sum->cells[sum->cells[0] == cell];
    nonet_phrase name = nonet_say_cell(board, cell);
    nonet_phrase digits = nonet_digit_list(step->digits, "or");
    nonet_set below =
        sum->total > NONET_MAX_SIZE ? ~0U : nonet_bit(sum->total < 0 ? 0 : sum->total) - 1;
    nonet_set partners = board->candidates[other];
    if (sum->count == 2 && !sum->subtracted && !(partners & ~below) &&
        nonet_count(partners) <= nonet_count(step->digits))
        return nonet_phrase_of("%s can only be %s, which leaves %s for %s.",
                               nonet_say_cell(board, other).text,
                               nonet_digit_list(partners, "or").text,
                               say_remainders(sum->total, partners).text, name.text);

    nonet_phrase said = say_lacks(board, sum);
    nonet_phrase_add(&said, "%s", said.text[0] ? ". " : "");
    if (sum->subtracted || (step->digits & ~below))
        nonet_phrase_add(&said, "That cannot be done with %s in %s.", digits.text, name.text);
    else if (sum->count == 2)
        nonet_phrase_add(&said, "If %s were %s, %s would have to be %s.", name.text, digits.text,
                         nonet_say_cell(board, other).text,
                         say_remainders(sum->total, step->digits).text);
    else
        nonet_phrase_add(&said, "If %s were %s, the others would have to make %s, and they cannot.",
                         name.text, digits.text, say_remainders(sum->total, step->digits).text);
    return said;
}

static nonet_phrase say_held(const nonet_board *board, const nonet_step *step)
{
    nonet_phrase said = say_ways(board, step);
    nonet_phrase_add(&said, " So they must hold %s, ", nonet_digit_list(step->digits, "and").text);
    if (step->argument == NONET_HELD_IN_HOUSE)
        nonet_phrase_add(&said, "and can do so only in %s.",
                         nonet_say_houses(board, &step->cover).text);
    else if (step->argument == NONET_HELD_IN_ONE_CELL)
        nonet_phrase_add(&said, "and only %s can.",
                         nonet_say_role_cells(board, step, NONET_PLACE, "").text);
    else
        nonet_phrase_add(&said, "in %s, and a cell that sees all of those cannot.",
                         nonet_say_role_cells(board, step, NONET_PATTERN, "or").text);
    return said;
}

/* What the cells keep, or what they lose, whichever is shorter. */
static nonet_phrase say_unused(const nonet_board *board, const nonet_step *step)
{
    nonet_open_sum told = as_told(board, &step->sum);
    nonet_ways ways;
    nonet_find_ways(&told, board->geometry, &ways);
    bool keeps = nonet_count(ways.in_any) <= nonet_count(step->digits);
    return nonet_phrase_of("%s So %s %s %s.", say_ways(board, step).text,
                           nonet_say_sum_cells(board, &told, 0, told.count).text,
                           keeps ? "can only be" : "cannot be",
                           nonet_digit_list(keeps ? ways.in_any : step->digits, "or").text);
}

nonet_phrase nonet_say_argument(const nonet_board *board, const nonet_step *step)
{
    if (step->argument == NONET_IN_NO_COMBINATION)
        return say_unused(board, step);
    nonet_phrase said = (step->argument & NONET_HELD ? say_held : say_no_way_in_cell)(board, step);
    nonet_phrase_add(&said, " %s %s.", step->argument & NONET_HELD ? "Then" : "So",
                     nonet_say_conclusion(board, step).text);
    return said;
}

const char *nonet_cage_nudge(const nonet_step *step)
{
    return step->argument == NONET_ONE_CELL_LEFT ? "it has one cell left."
           : step->argument & NONET_HELD         ? "is there a digit that it cannot do without?"
                                                 : "which digits can make its sum?";
}
