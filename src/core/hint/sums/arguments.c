#include "core/hint/sums/arguments.h"

typedef struct {
    nonet_step_search *search;
    const nonet_board *board;
    const nonet_sum_source *source;
    nonet_open_sum sum;
    nonet_ways ways;
    bool is_same_for_all;
} arguer;

nonet_set nonet_unused_digits(const nonet_board *board, int rule, const nonet_open_sum *sum)
{
    nonet_set digits = nonet_all_digits(board->geometry->digit_count);
    nonet_sum whole;
    if (rule < 0 || !nonet_sum_of_rule(board, rule, &whole))
        return digits;
    for (const uint16_t *cell = whole.cells; cell < whole.cells + whole.count; cell++) {
        bool is_seen = true;
        for (int i = 0; i < sum->count; i++)
            is_seen &= nonet_sees(board->geometry, *cell, sum->cells[i]);
        digits &= is_seen ? ~nonet_bit(board->grid.cells[*cell]) : ~0U;
    }
    return digits;
}

static void start(const arguer *a, nonet_argument argument, nonet_set digits, nonet_step *step)
{
    nonet_step_start(step, a->search->technique, digits);
    step->sum = a->sum;
    step->rule = a->source->rule;
    step->argument = (int)argument;
    step->base = a->source->base;
}

/* ---- A step cites only the missing candidates that it needs ---- */

static bool still_follows(const nonet_board *board, const nonet_step *step,
                          const nonet_open_sum *sum)
{
    nonet_ways ways;
    if (!nonet_find_ways(sum, board->geometry, &ways))
        return false;
    if (step->argument == NONET_NO_WAY_IN_CELL)
        return !(ways.used[nonet_open_sum_index(sum, step->highlights[0].cell)] & step->digits);
    return !(step->digits & (step->argument & NONET_HELD ? ~ways.in_all : ways.in_any));
}

/* Gives `digits` back to some cells of the step's sum, if the step still follows. */
static bool give_back(const nonet_board *board, nonet_step *step, nonet_set indices,
                      nonet_set digits)
{
    nonet_open_sum wider = step->sum;
    nonet_set added = 0;
    FOR_EACH_BIT (i, indices) {
        added |= digits & ~wider.digits[i];
        wider.digits[i] |= digits;
    }
    if (added && !still_follows(board, step, &wider))
        return false;
    step->sum = wider;
    return true;
}

/* What an earlier step removed goes back first: a digit on the board is easier to see. */
static void drop_needless_facts(const arguer *a, nonet_step *step)
{
    const nonet_board *board = a->board;
    nonet_set all = nonet_unused_digits(board, step->rule, &step->sum);
    nonet_set cells = nonet_bit(step->sum.count) - 1;
    if (give_back(board, step, cells, all))
        return;
    FOR_EACH_BIT (digit, all)
        give_back(board, step, cells, nonet_bit(digit));
    for (int pass = 0; pass < 2 && !a->is_same_for_all; pass++) {
        FOR_EACH_BIT (i, cells) {
            nonet_set seen = nonet_digits_seen(&board->grid, board->geometry, step->sum.cells[i]);
            nonet_set digits = all & (pass == 0 ? ~seen : seen) & ~step->sum.digits[i];
            if (give_back(board, step, nonet_bit(i), digits))
                continue;
            FOR_EACH_BIT (digit, digits)
                give_back(board, step, nonet_bit(i), nonet_bit(digit));
        }
    }
}

/* Completes a step that has its conclusions. */
static void report(const arguer *a, nonet_step *step)
{
    const nonet_board *board = a->board;
    if (step->highlight_count == 0 || a->search->done)
        return;
    if (a->search->largest_proof > 0) {
        nonet_set all = nonet_unused_digits(board, step->rule, &step->sum);
        nonet_set held = step->argument & NONET_HELD ? step->digits : 0;
        if (step->argument != NONET_ONE_CELL_LEFT)
            drop_needless_facts(a, step);
        a->source->add_evidence(board, step);
        for (int i = 0; i < step->sum.count && step->argument != NONET_ONE_CELL_LEFT; i++) {
            int cell = step->sum.cells[i];
            bool is_outside = step->cover.count > 0 &&
                              !nonet_in_house(board->geometry, cell, step->cover.items[0]);
            nonet_set absent = step->argument != NONET_HELD_IN_HOUSE || is_outside ? held : 0;
            nonet_set kept = board->candidates[cell] & ~nonet_step_digits(step, NONET_PLACE, cell) &
                             ~nonet_step_digits(step, NONET_ELIMINATE, cell);
            nonet_step_highlight(step, NONET_PATTERN, cell, held ? kept & held : kept);
            FOR_EACH_BIT (digit, ((all & ~step->sum.digits[i]) | absent) & ~board->candidates[cell])
                nonet_highlight_why_not(board, step, cell, digit);
        }
    }
    nonet_report_step(a->search, step);
}

/* ---- The arguments ---- */

static void fill_last_cell(const arguer *a)
{
    int digit = a->sum.total;
    int cell = a->sum.cells[0];
    if (digit < 1 || digit > NONET_MAX_SIZE || !nonet_has(a->board->candidates[cell], digit))
        return;
    nonet_step step;
    start(a, NONET_ONE_CELL_LEFT, nonet_bit(digit), &step);
    nonet_step_highlight(&step, NONET_PLACE, cell, step.digits);
    report(a, &step);
}

static void remove_from_all(const arguer *a, nonet_set digits)
{
    nonet_step step;
    start(a, NONET_IN_NO_COMBINATION, digits, &step);
    for (int i = 0; i < a->sum.count; i++)
        nonet_step_highlight(&step, NONET_ELIMINATE, a->sum.cells[i],
                             a->board->candidates[a->sum.cells[i]] & digits);
    report(a, &step);
}

/* What the total alone rules out is a step of its own too, as it is the easiest to follow. */
static void remove_unused(const arguer *a)
{
    nonet_set unused = nonet_open_sum_digits(&a->sum) & ~a->ways.in_any;
    if (!unused)
        return;
    if (a->search->largest_proof > 0) {
        nonet_open_sum blank = a->sum;
        nonet_ways ways;
        for (int i = 0; i < blank.count; i++)
            blank.digits[i] = nonet_unused_digits(a->board, a->source->rule, &blank);
        if (nonet_find_ways(&blank, a->board->geometry, &ways) && (unused & ways.in_any))
            remove_from_all(a, unused & ~ways.in_any);
    }
    remove_from_all(a, unused);
}

static void remove_from_cells(const arguer *a)
{
    for (int i = 0; i < a->sum.count; i++) {
        nonet_set unused = a->board->candidates[a->sum.cells[i]] & ~a->ways.used[i];
        if (!(a->sum.is_distinct ? unused & a->ways.in_any : unused))
            continue;
        nonet_step step;
        start(a, NONET_NO_WAY_IN_CELL, unused, &step);
        nonet_step_highlight(&step, NONET_ELIMINATE, a->sum.cells[i], unused);
        report(a, &step);
    }
}

/* The indices of the cells that have the digit. */
static nonet_set places_of(const arguer *a, int digit)
{
    nonet_set places = 0;
    for (int i = 0; i < a->sum.count; i++)
        places |= nonet_has(a->board->candidates[a->sum.cells[i]], digit) ? nonet_bit(i) : 0;
    return places;
}

static void place_held(const arguer *a, int digit)
{
    nonet_set places = places_of(a, digit);
    if (!nonet_is_single(places))
        return;
    nonet_step step;
    start(a, NONET_HELD_IN_ONE_CELL, nonet_bit(digit), &step);
    nonet_step_highlight(&step, NONET_PLACE, a->sum.cells[nonet_lowest(places)], step.digits);
    report(a, &step);
}

static void clear_house(const arguer *a, int house)
{
    const nonet_geometry *geometry = a->board->geometry;
    nonet_set digits = a->ways.in_all;
    for (int i = 0; i < a->sum.count; i++) {
        if (!nonet_in_house(geometry, a->sum.cells[i], house))
            digits &= ~a->board->candidates[a->sum.cells[i]];
    }
    if (!digits)
        return;
    nonet_step step;
    start(a, NONET_HELD_IN_HOUSE, 0, &step);
    nonet_houses_add(&step.cover, house);
    for (int slot = 0; slot < geometry->digit_count; slot++) {
        int cell = geometry->cells_of[house][slot];
        if ((a->board->candidates[cell] & digits) && nonet_open_sum_index(&a->sum, cell) < 0) {
            nonet_step_highlight(&step, NONET_ELIMINATE, cell, a->board->candidates[cell] & digits);
            step.digits |= a->board->candidates[cell] & digits;
        }
    }
    report(a, &step);
}

static void clear_houses(const arguer *a)
{
    bool tried[NONET_MAX_HOUSES] = {0};
    for (int i = 0; i < a->sum.count; i++) {
        FOR_EACH_HOUSE_OF (house, a->board->geometry, a->sum.cells[i]) {
            if (!tried[house])
                clear_house(a, house);
            tried[house] = true;
        }
    }
}

static void clear_sight(const arguer *a, int digit)
{
    int cells[NONET_MAX_SIZE];
    int count = 0;
    FOR_EACH_BIT (i, places_of(a, digit))
        cells[count++] = a->sum.cells[i];
    if (count < 2)
        return;
    nonet_step step;
    start(a, NONET_HELD_IN_SIGHT, nonet_bit(digit), &step);
    nonet_eliminate_in_sight(a->board, &step, cells, count, digit);
    report(a, &step);
}

void nonet_argue(nonet_step_search *search, const nonet_sum_source *source, nonet_set arguments)
{
    arguer a; /* set field by field: its ways need no zeroing */
    a.search = search;
    a.board = search->board;
    a.source = source;
    a.sum = source->sum;
    a.ways.in_any = 0;
    a.is_same_for_all = arguments & NONET_SAME_FOR_ALL;
    if (a.sum.count == 1 && (arguments & NONET_ONE_CELL_LEFT))
        fill_last_cell(&a);
    if (a.sum.count < 2 || arguments == NONET_ONE_CELL_LEFT)
        return;
    nonet_set digits = nonet_open_sum_digits(&a.sum);
    for (int i = 0; i < a.sum.count && a.is_same_for_all; i++)
        a.sum.digits[i] = digits;
    if (!nonet_find_ways(&a.sum, a.board->geometry, &a.ways) || !a.ways.in_any)
        return;
    if ((arguments & NONET_IN_NO_COMBINATION) && a.sum.is_distinct)
        remove_unused(&a);
    if (arguments & NONET_NO_WAY_IN_CELL)
        remove_from_cells(&a);
    if ((arguments & NONET_HELD_IN_HOUSE) && a.ways.in_all)
        clear_houses(&a);
    FOR_EACH_BIT (digit, a.ways.in_all) {
        if (arguments & NONET_HELD_IN_ONE_CELL)
            place_held(&a, digit);
        if (arguments & NONET_HELD_IN_SIGHT)
            clear_sight(&a, digit);
    }
}
