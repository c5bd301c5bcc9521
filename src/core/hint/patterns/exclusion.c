/* Aligned exclusion: try every way to fill two or three cells. A way is out if it would take all
 * the candidates of a cell that sees them all. A candidate in none of the ways left is false. */
#include "core/hint/engine.h"

enum {
    MOST_CELLS = 3
};

typedef struct {
    nonet_step_search *search;
    const nonet_bitboards *bits;
    int cells[MOST_CELLS];
    int count;
    nonet_set excluders[2 * NONET_BITBOARD_SIZE]; /* the candidates of cells that see them all */
    int excluder_count;
    nonet_set chosen[MOST_CELLS];
    nonet_set possible[MOST_CELLS];
} trial;

/* Whether the cells from `index` on can be filled from their options, after the digits `used`. If
 * so, the way found is noted as possible. */
static bool can_fill(trial *t, const nonet_set options[MOST_CELLS], int index, nonet_set used)
{
    if (index == t->count || index == MOST_CELLS)
        return true;
    nonet_set digits = options[index];
    for (int i = 0; i < index; i++)
        digits &=
            nonet_cells_has(t->bits->peers[t->cells[i]], t->cells[index]) ? ~t->chosen[i] : digits;
    for (int i = 0; i < t->excluder_count; i++)
        digits &= nonet_is_single(t->excluders[i] & ~used) ? ~(t->excluders[i] & ~used) : digits;
    FOR_EACH_BIT (digit, digits) {
        t->chosen[index] = nonet_bit(digit);
        if (can_fill(t, options, index + 1, used | nonet_bit(digit))) {
            t->possible[index] |= nonet_bit(digit);
            return true;
        }
    }
    return false;
}

static void try_cells(trial t, nonet_cells excluders)
{
    const nonet_set *candidates = t.bits->board->candidates;
    nonet_set options[MOST_CELLS] = {0};
    for (int i = 0; i < t.count; i++)
        options[i] = candidates[t.cells[i]];
    nonet_set digits = options[0] | options[1] | options[2];
    FOR_EACH_CELL (excluder, excluders) {
        t.excluders[t.excluder_count] = candidates[excluder];
        t.excluder_count += !(candidates[excluder] & ~digits);
    }
    if (t.excluder_count < 2) /* with one, it would be a subset or a wing */
        return;
    nonet_step step;
    nonet_step_start(&step, t.search->technique, digits);
    for (int i = 0; i < t.count; i++) {
        FOR_EACH_BIT (digit, candidates[t.cells[i]] & ~t.possible[i]) {
            options[i] = nonet_bit(digit);
            if (!can_fill(&t, options, 0, 0))
                nonet_step_highlight(&step, NONET_ELIMINATE, t.cells[i], options[i]);
        }
        options[i] = candidates[t.cells[i]];
    }
    nonet_report_step(t.search, &step);
}

/* `small` are the cells with few enough candidates to exclude a way. A third cell must be one. */
static void try_pair(nonet_step_search *search, const nonet_bitboards *bits, nonet_cells small,
                     int first, int second)
{
    nonet_cells excluders = small & bits->peers[first] & bits->peers[second];
    if (nonet_cell_count(excluders) < 2)
        return;
    if (search->technique->size == 2) {
        try_cells((trial){search, bits, {first, second}, 2}, excluders);
        return;
    }
    nonet_cells thirds = small & (bits->peers[first] | bits->peers[second]) &
                         ~nonet_cell_bit(first) & ~nonet_cell_bit(second);
    nonet_cells see_one = NONET_NO_CELLS;
    nonet_cells see_two = NONET_NO_CELLS;
    FOR_EACH_CELL (excluder, excluders) {
        see_two |= see_one & bits->peers[excluder];
        see_one |= bits->peers[excluder];
    }
    FOR_EACH_CELL (third, thirds & see_two) {
        /* The same three may be met again with the second as the third. */
        bool is_repeat = third < second &&
                         nonet_cells_has(small & (bits->peers[first] | bits->peers[third]), second);
        if (!is_repeat)
            try_cells((trial){search, bits, {first, second, third}, 3},
                      excluders & bits->peers[third]);
    }
}

static void find_exclusions(nonet_step_search *search)
{
    nonet_cells small = NONET_NO_CELLS;
    FOR_EACH_CELL (cell, search->bits->empty)
        small |= nonet_count(search->board->candidates[cell]) <= search->technique->size
                     ? nonet_cell_bit(cell)
                     : NONET_NO_CELLS;
    nonet_cells earlier = NONET_NO_CELLS;
    FOR_EACH_CELL (second, search->bits->empty) {
        FOR_EACH_CELL (first, earlier)
            try_pair(search, search->bits, small, first, second);
        earlier |= nonet_cell_bit(second);
    }
}

const nonet_engine nonet_aligned_exclusion = {.uses_bitboards = true, .find = find_exclusions};
