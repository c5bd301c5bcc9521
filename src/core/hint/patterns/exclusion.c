/* Aligned exclusion: try every way to fill two or three cells. A way is out if it would take all
 * the candidates of a cell that sees them all. A candidate in none of the ways left is false. */
#include "core/hint/engine.h"

enum {
    MOST_CELLS = 3
};

typedef struct {
    const nonet_bitboards *bits;
    const int *cells;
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

/* The cells with few enough candidates to exclude a way. */
typedef struct {
    nonet_cells all;
    nonet_cells within[1 << NONET_BITBOARD_SIZE]; /* by half a set of digits: those with no other */
} small_cells;

static bool has_two(nonet_cells cells)
{
    return ((cells[0] & (cells[0] - 1)) | (cells[1] & (cells[1] - 1))) |
           ((cells[0] != 0) & (cells[1] != 0));
}

/* The cells with a digit that no excluder has, nor another of the cells that they see. Such a cell
 * can always be filled, so it adds nothing to what fewer cells would eliminate from the others. */
static nonet_set unbound_cells(const trial *t, const nonet_set options[MOST_CELLS])
{
    nonet_set in_excluders = 0;
    for (int i = 0; i < t->excluder_count; i++)
        in_excluders |= t->excluders[i];
    nonet_set found = 0;
    for (int i = 0; i < t->count; i++) {
        nonet_set contested = in_excluders;
        for (int other = 0; other < t->count; other++)
            contested |=
                options[other] * nonet_sees(t->bits->board->geometry, t->cells[i], t->cells[other]);
        found |= (nonet_set)((options[i] & ~contested) != 0) << i;
    }
    return found;
}

static inline void try_cells(nonet_step_search *search, const int *cells, int count,
                             nonet_cells excluders)
{
    const nonet_set *candidates = search->board->candidates;
    trial t; /* the excluders need no zeroing */
    t.bits = search->bits;
    t.cells = cells;
    t.count = count;
    t.excluder_count = 0;
    nonet_set options[MOST_CELLS] = {0};
    for (int i = 0; i < count; i++) {
        options[i] = candidates[cells[i]];
        t.possible[i] = 0;
    }
    FOR_EACH_CELL (excluder, excluders)
        t.excluders[t.excluder_count++] = candidates[excluder];
    nonet_set unbound = unbound_cells(&t, options);
    if (unbound & (unbound - 1))
        return;
    nonet_step step;
    nonet_step_start(&step, search->technique, options[0] | options[1] | options[2]);
    nonet_set targets = unbound ? unbound : nonet_bit(count) - 1;
    FOR_EACH_BIT (i, targets) {
        FOR_EACH_BIT (digit, candidates[cells[i]] & ~t.possible[i]) {
            options[i] = nonet_bit(digit);
            if (!can_fill(&t, options, 0, 0))
                nonet_step_highlight(&step, NONET_ELIMINATE, cells[i], options[i]);
        }
        options[i] = candidates[cells[i]];
    }
    nonet_report_step(search, &step);
}

static nonet_cells seeing_two(const nonet_bitboards *bits, nonet_cells cells)
{
    nonet_cells see_one = NONET_NO_CELLS;
    nonet_cells see_two = NONET_NO_CELLS;
    FOR_EACH_CELL (cell, cells) {
        see_two |= see_one & bits->peers[cell];
        see_one |= bits->peers[cell];
    }
    return see_two;
}

/* It takes two excluders: with one, it would be a subset or a wing. A third cell must be small. */
static void try_pair(nonet_step_search *search, const small_cells *small, int first, int second)
{
    const nonet_bitboards *bits = search->bits;
    const nonet_set *candidates = search->board->candidates;
    nonet_set digits = candidates[first] | candidates[second];
    nonet_cells excluders = small->all & bits->peers[first] & bits->peers[second];
    if (search->technique->size == 2) {
        if (has_two(excluders & small->within[digits / 2]))
            try_cells(search, (int[]){first, second}, 2, excluders & small->within[digits / 2]);
        return;
    }
    nonet_cells thirds = small->all & (bits->peers[first] | bits->peers[second]) &
                         ~nonet_cell_bit(first) & ~nonet_cell_bit(second);
    FOR_EACH_CELL (third, thirds & seeing_two(bits, excluders)) {
        nonet_cells of_three =
            excluders & bits->peers[third] & small->within[(digits | candidates[third]) / 2];
        /* The same three may be met again with the second as the third. */
        bool is_repeat =
            third < second &&
            nonet_cells_has(small->all & (bits->peers[first] | bits->peers[third]), second);
        if (has_two(of_three) && !is_repeat)
            try_cells(search, (int[]){first, second, third}, 3, of_three);
    }
}

static void find_small_cells(small_cells *small, const nonet_bitboards *bits, int most)
{
    small->all = NONET_NO_CELLS;
    FOR_EACH_CELL (cell, bits->empty)
        small->all |= nonet_count(bits->board->candidates[cell]) <= most ? nonet_cell_bit(cell)
                                                                         : NONET_NO_CELLS;
    /* Each digit doubles the table: the sets so far with that digit, and without it. */
    small->within[0] = small->all;
    for (int digit = 1, known = 1; digit <= NONET_BITBOARD_SIZE; digit++, known *= 2) {
        for (int set = 0; set < known; set++) {
            small->within[known + set] = small->within[set];
            small->within[set] &= ~bits->with[digit];
        }
    }
}

static void find_exclusions(nonet_step_search *search)
{
    small_cells small;
    find_small_cells(&small, search->bits, search->technique->size);
    nonet_cells earlier = NONET_NO_CELLS;
    FOR_EACH_CELL (second, search->bits->empty) {
        FOR_EACH_CELL (first,
                       earlier & seeing_two(search->bits, small.all & search->bits->peers[second]))
            try_pair(search, &small, first, second);
        earlier |= nonet_cell_bit(second);
    }
}

const nonet_engine nonet_aligned_exclusion = {.uses_bitboards = true, .find = find_exclusions};
