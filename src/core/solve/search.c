#include "core/solve/search.h"

#include <string.h>

#include "core/puzzle/demands.h"
#include "core/solve/rule_search.h"

typedef struct {
    int cell;
    nonet_set before;
} change;

typedef struct {
    int cell;
    int digit;
} guess;

typedef struct {
    const nonet_geometry *geometry;
    nonet_search_log *log;
    nonet_set candidates[NONET_MAX_CELLS];

    /* Every narrowing of a cell, so that a guess can be taken back. Each loses a candidate. */
    change trail[NONET_MAX_CELLS * NONET_MAX_SIZE];
    int trail_length;

    /* Cells that are down to one digit, which their peers have yet to lose. */
    int pending[NONET_MAX_CELLS];
    int pending_count;

    /* Dead ends met in each house. Guessing where they pile up exposes a contradiction that sits
     * in one corner of the grid, instead of meeting it again under every unrelated guess. */
    int64_t failures[NONET_MAX_HOUSES];
} search;

/* Keeps only `allowed` in the cell. Returns false if that leaves it nothing. */
static bool narrow(search *s, int cell, nonet_set allowed)
{
    nonet_set before = s->candidates[cell];
    nonet_set after = before & allowed;
    if (after == before)
        return true;
    if (after == 0)
        return false;
    s->trail[s->trail_length++] = (change){cell, before};
    s->candidates[cell] = after;
    if (nonet_is_single(after))
        s->pending[s->pending_count++] = cell;
    return true;
}

static void undo_to(search *s, int trail_length)
{
    while (s->trail_length > trail_length) {
        change last = s->trail[--s->trail_length];
        s->candidates[last.cell] = last.before;
    }
    s->pending_count = 0;
}

static bool fail_in(search *s, int house)
{
    s->failures[house]++;
    s->log->dead_ends++;
    return false;
}

static bool clear_peers(search *s, int cell)
{
    nonet_set digit = s->candidates[cell];
    FOR_EACH_HOUSE_OF (house, s->geometry, cell) {
        const uint16_t *cells = s->geometry->cells_of[house];
        for (int slot = 0, count = s->geometry->digit_count; slot < count; slot++) {
            int peer = cells[slot];
            if ((s->candidates[peer] & digit) && peer != cell && !narrow(s, peer, ~digit))
                return fail_in(s, house);
        }
    }
    return true;
}

/* The digits that have at least one, two and three places in a house, and those already settled. */
typedef struct {
    nonet_set once, twice, thrice, settled;
} tally;

static tally tally_house(const search *s, int house)
{
    tally seen = {0};
    for (int slot = 0; slot < s->geometry->digit_count; slot++) {
        nonet_set digits = s->candidates[s->geometry->cells_of[house][slot]];
        seen.thrice |= seen.twice & digits;
        seen.twice |= seen.once & digits;
        seen.once |= digits;
        seen.settled |= (digits & (digits - 1)) ? 0 : digits;
    }
    return seen;
}

static int first_place(const search *s, int house, int digit)
{
    const uint16_t *cell = s->geometry->cells_of[house];
    while (!nonet_has(s->candidates[*cell], digit))
        cell++;
    return *cell;
}

static bool place_hidden_singles(search *s, int house)
{
    tally seen = tally_house(s, house);
    if (seen.once != nonet_all_digits(s->geometry->digit_count))
        return fail_in(s, house);

    nonet_set hidden = seen.once & ~seen.twice & ~seen.settled;
    for (int slot = 0; hidden && slot < s->geometry->digit_count; slot++) {
        int cell = s->geometry->cells_of[house][slot];
        nonet_set needed = s->candidates[cell] & hidden;
        if (needed && !(nonet_is_single(needed) && narrow(s, cell, needed)))
            return fail_in(s, house);
    }
    return true;
}

/* Places singles until there are none. Returns false at a contradiction. */
static bool propagate(search *s)
{
    int houses_without_progress = 0;
    for (int house = 0; houses_without_progress < s->geometry->house_count; house++) {
        while (s->pending_count > 0) {
            if (!clear_peers(s, s->pending[--s->pending_count]))
                return false;
        }
        if (house == s->geometry->house_count)
            house = 0;
        if (!place_hidden_singles(s, house))
            return false;
        houses_without_progress = s->pending_count > 0 ? 0 : houses_without_progress + 1;
    }
    return true;
}

static int64_t failures_around(const search *s, int cell)
{
    int64_t total = 0;
    FOR_EACH_HOUSE_OF (house, s->geometry, cell)
        total += s->failures[house];
    return total;
}

/* Chooses the most constrained cell, or digit with two places in a house: the one with the fewest
 * options for each failure nearby. Returns false when the grid is full. */
static bool choose(const search *s, guess *choice)
{
    guess best = {.cell = -1};
    int64_t best_options = 1;
    int64_t best_weight = 0;
    for (int cell = 0; cell < s->geometry->cell_count; cell++) {
        if (nonet_is_single(s->candidates[cell]))
            continue;
        int64_t options = nonet_count(s->candidates[cell]);
        int64_t weight = 1 + failures_around(s, cell);
        if (options * best_weight < best_options * weight) {
            best.cell = cell;
            best_options = options;
            best_weight = weight;
        }
    }
    if (best.cell < 0)
        return false;
    best.digit = nonet_first_guess(s->log->options, s->candidates[best.cell]);

    for (int house = 0; house < s->geometry->house_count; house++) {
        int64_t weight = 1 + 3 * s->failures[house]; /* a cell's weight is mostly of three houses */
        if (2 * best_weight >= best_options * weight)
            continue;
        tally seen = tally_house(s, house);
        if (seen.twice & ~seen.thrice) {
            best.digit = nonet_first_guess(s->log->options, seen.twice & ~seen.thrice);
            best.cell = first_place(s, house, best.digit);
            best_options = 2;
            best_weight = weight;
        }
    }
    *choice = best;
    return true;
}

/* Each turn explores the grids where a guess holds, then goes on with the guess ruled out. */
static void explore(search *s)
{
    while (nonet_log_guess(s->log) && propagate(s)) {
        guess choice;
        if (!choose(s, &choice)) {
            nonet_log_solution(s->log, s->geometry, s->candidates);
            return;
        }
        int checkpoint = s->trail_length;
        narrow(s, choice.cell, nonet_bit(choice.digit));
        explore(s);
        undo_to(s, checkpoint);
        narrow(s, choice.cell, ~nonet_bit(choice.digit));
    }
}

/* Sets each cell's candidates in two passes, which is quicker than placing givens one by one. */
static bool load(search *s, const nonet_position *position)
{
    const uint8_t *cells = position->grid.cells;
    nonet_set taken[NONET_MAX_HOUSES] = {0};
    for (int cell = 0; cell < s->geometry->cell_count; cell++) {
        if (!cells[cell])
            continue;
        FOR_EACH_HOUSE_OF (house, s->geometry, cell) {
            if (nonet_has(taken[house], cells[cell]))
                return false;
            taken[house] |= nonet_bit(cells[cell]);
        }
    }
    for (int cell = 0; cell < s->geometry->cell_count; cell++) {
        if (cells[cell]) {
            s->candidates[cell] = nonet_bit(cells[cell]);
            continue;
        }
        nonet_set gone = position->removed[cell];
        FOR_EACH_HOUSE_OF (house, s->geometry, cell)
            gone |= taken[house];
        s->candidates[cell] = nonet_all_digits(s->geometry->digit_count) & ~gone;
        if (s->candidates[cell] == 0)
            return false;
        if (nonet_is_single(s->candidates[cell]))
            s->pending[s->pending_count++] = cell;
    }
    return true;
}

static void search_houses(const nonet_position *position, nonet_search_log *log)
{
    search s; /* set field by field: zeroing the trail would cost more than most searches */
    s.geometry = &position->puzzle->geometry;
    s.log = log;
    s.trail_length = 0;
    s.pending_count = 0;
    memset(s.failures, 0, sizeof s.failures);
    memset(s.candidates, 0, sizeof s.candidates);
    if (load(&s, position))
        explore(&s);
}

int64_t nonet_search(const nonet_position *position, const nonet_solver_options *options,
                     int64_t max_dead_ends, nonet_budget budget)
{
    nonet_search_log log = {options, max_dead_ends, budget};
    if (position->puzzle->geometry.has_other_peers || nonet_has_demands(position->puzzle))
        nonet_search_with_rules(position, &log);
    else
        search_houses(position, &log);
    return log.stopped ? NONET_UNDECIDED : log.found;
}
