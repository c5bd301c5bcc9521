/* The solver for one 9x9: a backtracking search with a box in each lane, so that all nine boxes
 * are narrowed at once. The build compiles this file once for each instruction set, and defines
 * NONET_SOLVE_ONE, the function's name. */
#undef NONET_LANES
#define NONET_LANES 16 /* whatever the processor's width */

#include "core/solve/kernel/board.h"
#include "core/solve/kernels.h"

enum {
    GUESSES_PER_CHECK = 4096, /* of the budget */
    MAX_DEAD_ENDS = 2000,     /* for each solution; five times what the hardest puzzles need */
    MAX_COPIES = INT32_MAX,   /* so that a product cannot overflow */
    NO_CELL = 0xFF,           /* here a cell is slot << 4 | lane */
};

/* The parts of a guess's weight, in which an open cell nearby counts about 1. */
enum {
    CANDIDATE_COST = 8, /* of a third candidate, and of a fourth */
    FAILURE_BITS = 6,   /* a dead end counts 1, with this many bits after the point */
    FADING_BITS = 7,    /* and loses 1/128 at each later one */
};

typedef struct {
    const nonet_solver_options *options;
    nonet_budget budget;
    int64_t found, dead_ends;
    uint32_t guesses;
    bool stopped;
    lanes failures; /* for each box, its part in the dead ends so far; old ones fade */
} search;

/* Not zero in each box where a cell has no digit, or a digit has no place. */
INLINE lanes faults_of(const board *b, const triads *kept)
{
    lanes least = b->cells[0];
    UNROLLED
    for (int slot = 1; slot < 9; slot++)
        least = lesser(least, b->cells[slot]);
    return (is_zero(least) | ~(in_any(kept->across) & in_any(kept->down))) & ANY_DIGIT;
}

/* Narrows the boxes until nothing changes. Returns false at a contradiction. */
INLINE bool propagate(search *s, board *b)
{
    take_settled(b->cells, false);
    for (triads before = triads_of(b->cells);;) {
        triads kept = kept_triads(&before);
        narrow_box(b->cells, &kept, false);
        lanes faults = faults_of(b, &kept);
        if (any_lane(faults)) {
            s->failures += (~is_zero(faults) & 1 << FAILURE_BITS) - (s->failures >> FADING_BITS);
            s->dead_ends++;
            return false;
        }
        triads after = triads_of(b->cells);
        if (!any_lane(difference(&before, &after)))
            return true;
        before = after;
    }
}

/* For each cell, its weight as a guess; or 0 if it is settled. A guess does most in a cell with few
 * candidates and many open cells around it. But where dead ends pile up, guessing there exposes a
 * contradiction that would otherwise be met again under every unrelated guess. */
INLINE board weights_of(const board *b, lanes failures)
{
    lanes is_open[9];
    UNROLLED
    for (int slot = 0; slot < 9; slot++)
        is_open[slot] = one_if_open(b->cells[slot]);
    triads open = triad_sums(is_open);
    lanes box = 2 * sum_of(open.across) + (failures >> FAILURE_BITS) + 2 * CANDIDATE_COST + 3;
    triads around;
    UNROLLED
    for (int i = 0; i < 3; i++) {
        lanes right = next_across(open.across[i]);
        lanes lower = next_down(open.down[i]);
        around.across[i] = box + right + next_across(right) - 2 * open.across[i];
        around.down[i] = lower + next_down(lower) - 2 * open.down[i];
    }
    board weights;
    UNROLLED
    for (int slot = 0; slot < 9; slot++) {
        lanes third = without_lowest(without_lowest(b->cells[slot]));
        lanes extra = lesser(third, in_every_lane(1)) + one_if_open(third);
        lanes weight = around.across[slot / 3] + around.down[slot % 3] - extra * CANDIDATE_COST;
        weights.cells[slot] = if_any(is_open[slot], weight);
    }
    return weights;
}

/* Returns NO_CELL if all weigh 0. */
INLINE int heaviest_cell(const board *weights)
{
    lanes best = {0};
    UNROLLED
    for (int slot = 0; slot < 9; slot++)
        best = greater(best, weights->cells[slot] << 4 | (int16_t)slot);
    int top = 0;
    for (int lane = 0; lane < NONET_LANES; lane++) {
        int each = best[lane] << 4 | own_lanes[lane];
        top = each > top ? each : top;
    }
    return top >> 8 ? top & 0xFF : NO_CELL;
}

/* If every open cell has two candidates and there is no hidden single, each digit has two places
 * in a house. Then taking the other candidate everywhere turns one solution into another. */
INLINE bool has_only_pairs(const board *b)
{
    lanes third = {0};
    UNROLLED
    for (int slot = 0; slot < 9; slot++)
        third |= without_lowest(without_lowest(b->cells[slot]));
    return !any_lane(third);
}

/* The digits that are candidates of just the same open cells as `digit`, which is a bit. Swapping
 * two of them in those cells turns one solution into another. */
INLINE int digits_like(const board *b, int digit)
{
    lanes unlike = {0};
    UNROLLED
    for (int slot = 0; slot < 9; slot++) {
        lanes open = b->cells[slot] ^ settled_digit(b->cells[slot]);
        unlike |= open ^ ~is_zero(open & (int16_t)digit);
    }
    bands each = (bands)unlike;
    uint64_t all = each[0] | each[1] | each[2];
    return (int)~(all | all >> 16 | all >> 32) & ANY_DIGIT;
}

static void record_solution(search *s, const board *b, int64_t copies)
{
    if (s->found < s->options->keep) {
        nonet_grid *solution = &s->options->solutions[s->found];
        solution->shape = NONET_9X9;
        write_digits(b, solution->cells);
    }
    int64_t wanted = s->options->limit - s->found;
    s->found += copies < wanted ? copies : wanted;
    if (s->options->progress)
        *s->options->progress = s->found;
}

static void explore(search *s, const board *from, int cell, int digit, int64_t copies);

/* Of the digits that must lead to the same number of solutions, a count tries only one. */
static void try_each_digit(search *s, const board *b, int cell, int64_t copies)
{
    s->stopped = ++s->guesses % GUESSES_PER_CHECK == 0 &&
                 (s->dead_ends / (1 + s->found) > MAX_DEAD_ENDS || nonet_is_spent(s->budget));
    bool uses_symmetry = s->options->keep == 0 && s->options->limit > 2 && copies < MAX_COPIES;
    int digits = b->cells[cell >> 4][cell & 15];
    while (digits && !s->stopped && s->found < s->options->limit) {
        int digit = digits & -digits;
        int alike = digit;
        if (uses_symmetry && digits != digit)
            alike = has_only_pairs(b) ? digits : digits_like(b, digit);
        explore(s, b, cell, digit, alike == digit ? copies : copies * nonet_count((unsigned)alike));
        digits &= ~alike;
    }
}

/* Counts the solutions of the board with that digit, given as a bit, in that cell. Each stands for
 * `copies` solutions. */
static void explore(search *s, const board *from, int cell, int digit, int64_t copies)
{
    board b;
    UNROLLED
    for (int slot = 0; slot < 9; slot++) {
        lanes elsewhere = own_lanes ^ (int16_t)(slot << 4 ^ cell);
        b.cells[slot] = choose(elsewhere, elsewhere, from->cells[slot], in_every_lane(digit));
    }
    if (!propagate(s, &b))
        return;
    board weights = weights_of(&b, s->failures);
    int next = heaviest_cell(&weights);
    const board narrowed = b; /* a copy, so that `b` can stay in registers until here */
    if (next == NO_CELL)
        record_solution(s, &narrowed, copies);
    else
        try_each_digit(s, &narrowed, next, copies);
}

nonet_solve_one_function NONET_SOLVE_ONE;

int64_t NONET_SOLVE_ONE(const uint8_t *cells, const nonet_set *removed,
                        const nonet_solver_options *options, nonet_budget budget)
{
    search s = {.options = options, .budget = budget};
    board b = board_of(cells);
    if (removed)
        remove_candidates(&b, removed);
    explore(&s, &b, NO_CELL, 0, 1);
    return s.stopped ? NONET_UNDECIDED : s.found;
}
