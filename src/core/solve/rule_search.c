#include "core/solve/rule_search.h"

#include <stdlib.h>

#include "core/solve/propagators.h"

enum {
    QUICK_DEAD_ENDS = 40 /* before the search starts again with innies and outies */
};

typedef struct {
    int cell;
    nonet_set before;
} change;

typedef struct {
    const nonet_geometry *geometry;
    nonet_search_log *log;
    nonet_propagators propagators;
    nonet_set candidates[NONET_MAX_CELLS];

    /* Every narrowing of a cell, so that a guess can be taken back. Each loses a candidate. */
    change trail[NONET_MAX_CELLS * NONET_MAX_SIZE];
    int trail_length;

    /* Cells that are down to one digit, which their peers have yet to lose. */
    int pending[NONET_MAX_CELLS + 1];
    int pending_count;

    double conflicts[NONET_MAX_CELLS]; /* how many dead ends each cell has had a part in */
    double shares[NONET_MAX_SIZE + 1]; /* 1/n for n candidates, but 0 for one */

    uint16_t *peers;                     /* of each cell in turn */
    int first_peer[NONET_MAX_CELLS + 1]; /* a cell's index in those */
    uint16_t holders[NONET_MAX_CELLS];   /* room to list the peers that have a digit */

    /* Sets of `words` words, with a bit for each propagator and then for each house. */
    int words;
    uint64_t *waiting;  /* those that have to be looked at again */
    uint64_t *watchers; /* a set for each cell: those that it is in */
} search;

/* `after` is less than the cell has, and not empty. */
static inline void narrow(search *s, int cell, nonet_set after)
{
    s->trail[s->trail_length++] = (change){cell, s->candidates[cell]};
    s->candidates[cell] = after;
    s->pending[s->pending_count] = cell; /* without a branch, which would often be mispredicted */
    s->pending_count += (after & (after - 1)) == 0;
    for (int word = 0, words = s->words; word < words; word++)
        s->waiting[word] |= s->watchers[cell * words + word];
}

static void undo_to(search *s, int trail_length)
{
    for (int i = s->trail_length - 1; i >= trail_length; i--)
        s->candidates[s->trail[i].cell] = s->trail[i].before;
    s->trail_length = trail_length;
    s->pending_count = 0;
    for (int word = 0; word < s->words; word++)
        s->waiting[word] = 0;
}

static bool fail_in(search *s, const uint16_t *cells, int count)
{
    for (int i = 0; i < count; i++)
        s->conflicts[cells[i]]++;
    return false;
}

static bool clear_peers(search *s, int cell)
{
    nonet_set digit = s->candidates[cell];
    uint16_t *holders = s->holders;
    int count = 0;
    for (int i = s->first_peer[cell], end = s->first_peer[cell + 1]; i < end; i++) {
        holders[count] = s->peers[i];
        count += (s->candidates[s->peers[i]] & digit) != 0;
    }
    for (int i = 0; i < count; i++) {
        if (s->candidates[holders[i]] == digit)
            return fail_in(s, (const uint16_t[]){holders[i], (uint16_t)cell}, 2);
        narrow(s, holders[i], s->candidates[holders[i]] ^ digit);
    }
    return true;
}

/* No cell may be pending. */
static bool place_hidden_singles(search *s, int house)
{
    const uint16_t *cells = s->geometry->cells_of[house];
    int count = s->geometry->digit_count;
    nonet_set once = 0;
    nonet_set twice = 0;
    nonet_set open = 0;
    for (int slot = 0; slot < count; slot++) {
        nonet_set digits = s->candidates[cells[slot]];
        twice |= once & digits;
        once |= digits;
        open |= digits & (digits - 1) ? digits : 0;
    }
    bool holds = once == nonet_all_digits(count);
    nonet_set hidden = open & ~twice;
    for (int slot = 0; holds && hidden && slot < count; slot++) {
        nonet_set needed = s->candidates[cells[slot]] & hidden;
        holds = (needed & (needed - 1)) == 0;
        if (holds && needed)
            narrow(s, cells[slot], needed);
    }
    return holds || fail_in(s, cells, count);
}

static bool clear_common_peers(search *s, const nonet_common_peers *peers, const nonet_set *digits,
                               int count, nonet_set required)
{
    uint16_t lost[NONET_MAX_COMMON_PEERS];
    nonet_find_lost_digits(peers, digits, count, required, lost);
    uint32_t hit = 0;
    for (int i = 0; i < peers->count; i++)
        hit |= (uint32_t)((s->candidates[peers->cells[i]] & lost[i]) != 0) << i;
    FOR_EACH_BIT (i, hit) {
        nonet_set left = s->candidates[peers->cells[i]] & ~(nonet_set)lost[i];
        if (!left)
            return false;
        narrow(s, peers->cells[i], left);
    }
    return true;
}

static bool run_propagator(search *s, int index)
{
    const nonet_propagator *p = &s->propagators.items[index];
    const uint16_t *cells = p->sum.cells;
    int count = p->sum.count;
    nonet_set digits[NONET_MAX_SUM_CELLS];
    nonet_set known = 0;
    for (int i = 0; i < count; i++) {
        digits[i] = s->candidates[cells[i]];
        known |= digits[i] & (digits[i] - 1) ? 0 : digits[i];
    }
    nonet_set required;
    if (!nonet_propagate(&s->propagators, p, digits, &required))
        return fail_in(s, cells, count);

    uint64_t changed = 0;
    for (int i = 0; i < count; i++)
        changed |= (uint64_t)(digits[i] != s->candidates[cells[i]]) << i;
    FOR_EACH_BIT (i, changed)
        narrow(s, cells[i], digits[i]);
    /* A second run seldom finds more. It is needed only to check digits that have been settled. */
    if (s->pending_count == 0)
        s->waiting[index / 64] &= ~((uint64_t)1 << index % 64);
    required &= ~known;
    return !required || clear_common_peers(s, &p->peers, digits, count, required) ||
           fail_in(s, cells, count);
}

/* Always does the cheapest thing that is waiting. Returns false at a contradiction. */
static bool propagate(search *s)
{
    for (;;) {
        while (s->pending_count > 0) {
            if (!clear_peers(s, s->pending[--s->pending_count]))
                return false;
        }
        int word = 0;
        while (word < s->words && !s->waiting[word])
            word++;
        if (word == s->words)
            return true;
        int index = word * 64 + nonet_lowest(s->waiting[word]);
        s->waiting[word] &= s->waiting[word] - 1;
        int house = index - s->propagators.count;
        if (!(house < 0 ? run_propagator(s, index) : place_hidden_singles(s, house)))
            return false;
    }
}

/* The cell with the most conflicts for each of its candidates; or -1 if the grid is full. */
static int choose(const search *s)
{
    int best = -1;
    double best_score = 0;
    for (int cell = 0; cell < s->geometry->cell_count; cell++) {
        double score = s->conflicts[cell] * s->shares[nonet_count(s->candidates[cell])];
        if (score > best_score) {
            best = cell;
            best_score = score;
        }
    }
    return best;
}

/* Each turn explores the grids where a guess holds, then goes on with the guess ruled out. Staying
 * with one cell until it is settled is quicker on hard killers.
 * `last` is the cell that was guessed on the way here. */
static void explore(search *s, int last)
{
    for (int cell = -1; nonet_log_guess(s->log); last = cell) {
        if (!propagate(s)) {
            s->log->dead_ends++;
            s->conflicts[last]++;
            return;
        }
        if (cell < 0 || nonet_is_single(s->candidates[cell]))
            cell = choose(s);
        if (cell < 0) {
            nonet_log_solution(s->log, s->geometry, s->candidates);
            return;
        }
        nonet_set digits = s->candidates[cell];
        nonet_set guess = nonet_bit(nonet_first_guess(s->log->options, digits));
        int checkpoint = s->trail_length;
        narrow(s, cell, guess);
        explore(s, cell);
        undo_to(s, checkpoint);
        narrow(s, cell, digits & ~guess);
    }
}

/* Returns false if a cell has no candidate. */
static bool load(search *s, const nonet_position *position)
{
    s->trail_length = s->pending_count = 0;
    for (int count = 1; count <= s->geometry->digit_count; count++)
        s->shares[count] = count > 1 ? 1.0 / count : 0;
    for (int cell = 0; cell < s->geometry->cell_count; cell++) {
        int digit = position->grid.cells[cell];
        nonet_set allowed = nonet_all_digits(s->geometry->digit_count) & ~position->removed[cell];
        s->candidates[cell] = digit ? nonet_bit(digit) : allowed;
        s->conflicts[cell] = 1;
        if (!s->candidates[cell])
            return false;
        if (nonet_is_single(s->candidates[cell]))
            s->pending[s->pending_count++] = cell;
    }
    return true;
}

static bool list_peers(search *s)
{
    const nonet_geometry *geometry = s->geometry;
    s->peers = malloc((size_t)(geometry->cell_count * geometry->cell_count) * sizeof *s->peers);
    int count = 0;
    for (int cell = 0; s->peers && cell < geometry->cell_count; cell++) {
        s->first_peer[cell] = count;
        FOR_EACH_PEER (peer, geometry, cell)
            s->peers[count++] = (uint16_t)peer;
    }
    s->first_peer[geometry->cell_count] = count;
    return s->peers != NULL;
}

static void watch(search *s, int index, const uint16_t *cells, int count)
{
    uint64_t bit = (uint64_t)1 << index % 64;
    s->waiting[index / 64] |= bit;
    for (int i = 0; i < count; i++)
        s->watchers[cells[i] * s->words + index / 64] |= bit;
}

static bool list_watchers(search *s)
{
    const double head_start = 10; /* until there are dead ends to go by, guess in short sums */
    const nonet_geometry *geometry = s->geometry;
    int count = s->propagators.count;
    s->words = (count + geometry->house_count + 63) / 64;
    s->waiting = calloc((size_t)s->words * (size_t)(1 + geometry->cell_count), sizeof *s->waiting);
    if (!s->waiting)
        return false;
    s->watchers = s->waiting + s->words;
    for (int index = 0; index < count; index++) {
        const nonet_split_sum *sum = &s->propagators.items[index].sum;
        watch(s, index, sum->cells, sum->count);
        for (int i = 0; i < sum->count; i++)
            s->conflicts[sum->cells[i]] += head_start / (sum->count * sum->count);
    }
    for (int house = 0; house < geometry->house_count; house++)
        watch(s, count + house, geometry->cells_of[house], geometry->digit_count);
    return true;
}

static void search_once(const nonet_position *position, bool adds_implied_sums,
                        nonet_search_log *log)
{
    search s; /* set field by field: zeroing the trail would cost more than most searches */
    s.geometry = &position->puzzle->geometry;
    s.log = log;
    s.peers = NULL;
    s.waiting = NULL;
    if (!load(&s, position))
        return;
    s.propagators = nonet_propagators_of(position->puzzle, adds_implied_sums ? s.candidates : NULL);
    log->stopped = s.propagators.out_of_memory || !list_peers(&s) || !list_watchers(&s);
    if (!log->stopped)
        explore(&s, 0);
    free(s.waiting);
    free(s.peers);
    nonet_propagators_free(&s.propagators);
}

/* Most puzzles are solved in less time than it takes to find their innies and outies. */
void nonet_search_with_rules(const nonet_position *position, nonet_search_log *log)
{
    nonet_search_log quick = {log->options, QUICK_DEAD_ENDS, log->budget};
    search_once(position, false, &quick);
    if (quick.stopped && !nonet_is_spent(log->budget))
        search_once(position, true, log);
    else
        *log = quick;
}
