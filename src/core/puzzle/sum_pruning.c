#include "core/puzzle/sum_pruning.h"

enum {
    FEW_CELLS = 3, /* with a choice, up to which it pays to go by digits and not only by bounds */
    FLIP = 32,     /* taking a digit from this reverses the order of digits */
};

/* The largest set of `among` that is found by starting with each in turn and adding all that fit.
 */
static uint64_t largest_part(const uint64_t *seen, uint64_t among)
{
    uint64_t best = 0;
    FOR_EACH_BIT (first, among) {
        uint64_t part = (uint64_t)1 << first;
        for (uint64_t fit = among & seen[first]; fit; fit &= seen[nonet_lowest(fit)])
            part |= fit & -fit;
        if (part == among)
            return part;
        best = nonet_count(part) > nonet_count(best) ? part : best;
    }
    return best;
}

nonet_split_sum nonet_split(const nonet_sum *sum, const nonet_geometry *geometry)
{
    nonet_split_sum split = {.added = sum->count - sum->subtracted, .total = sum->total};
    uint64_t seen[NONET_MAX_SUM_CELLS];
    uint64_t sides[2] = {0}; /* added and subtracted */
    for (int i = 0; i < sum->count; i++) {
        sides[i >= split.added] |= (uint64_t)1 << i;
        seen[i] = 0;
        for (int j = 0; j < sum->count; j++)
            seen[i] |= (uint64_t)nonet_sees(geometry, sum->cells[i], sum->cells[j]) << j;
    }
    for (int side = 0; side < 2; side++) {
        for (uint64_t part; sides[side]; sides[side] &= ~part) {
            part = largest_part(seen, sides[side]);
            uint64_t last = 0;
            FOR_EACH_BIT (i, part) {
                last = (uint64_t)1 << split.count;
                split.cells[split.count++] = sum->cells[i];
            }
            split.part_ends |= last;
        }
    }
    return split;
}

/* How far the total is from the least and from the most that the cells can make. */
typedef struct {
    int above_least, below_most;
} slack;

/* The digits that a cell may hold, if it holds `low` or `high` when the sum is at its two ends. */
static nonet_set digits_within(slack room, bool is_added, int low, int high)
{
    int most = low + (is_added ? room.above_least : room.below_most);
    int least = high - (is_added ? room.below_most : room.above_least);
    return nonet_all_digits(most < NONET_MAX_SIZE ? most : NONET_MAX_SIZE) &
           ~nonet_all_digits(least > 1 ? least - 1 : 0);
}

/* Takes the first number from `start` up that is not taken yet, and returns how far up it was. */
static int take_next(uint64_t *taken, int start)
{
    int distance = nonet_lowest(~*taken >> start);
    *taken |= (uint64_t)1 << (start + distance);
    return distance;
}

/* `loose` is the slack if digits could repeat anywhere. As those of a part cannot, there is less.
 */
static bool prune_by_bounds(const nonet_split_sum *sum, uint64_t open, slack loose,
                            nonet_set *digits)
{
    struct {
        int low, high; /* the most that it can be with its part at the least, and the reverse */
    } ends[NONET_MAX_SUM_CELLS];
    slack tight = loose;
    uint64_t left = open;
    FOR_EACH_BIT (last, sum->part_ends) {
        uint64_t part = left & (UINT64_MAX >> (63 - last));
        left ^= part;
        uint64_t lows = 0;
        uint64_t highs = 0;
        int raised = 0;
        int lowered = 0;
        FOR_EACH_BIT (i, part) {
            raised += take_next(&lows, nonet_lowest(digits[i]));
            lowered += take_next(&highs, FLIP - nonet_highest(digits[i]));
        }
        tight.above_least -= last < sum->added ? raised : lowered;
        tight.below_most -= last < sum->added ? lowered : raised;
        FOR_EACH_BIT (i, part) {
            ends[i].low = nonet_highest(lows);
            ends[i].high = FLIP - nonet_highest(highs);
        }
    }
    if (tight.above_least < 0 || tight.below_most < 0)
        return false;
    bool holds = true;
    FOR_EACH_BIT (i, open) {
        bool is_added = i < sum->added;
        digits[i] &=
            digits_within(tight, is_added, ends[i].low, ends[i].high) &
            digits_within(loose, is_added, nonet_lowest(digits[i]), nonet_highest(digits[i]));
        holds = holds && digits[i];
    }
    return holds;
}

/* How much more a cell gives the sum with this digit than with the one that gives least. */
static int excess_of(int digit, nonet_set digits, bool is_added)
{
    return is_added ? digit - nonet_lowest(digits) : nonet_highest(digits) - digit;
}

/* Keeps the digits whose excesses can add up to `excess`. In these sets, bit n stands for n. */
static bool prune_by_digits(const nonet_split_sum *sum, uint64_t open, int excess,
                            nonet_set *digits)
{
    uint64_t reached[FEW_CELLS + 1] = {1}; /* by the open cells before each */
    int order[FEW_CELLS];
    int count = 0;
    FOR_EACH_BIT (i, open) {
        FOR_EACH_BIT (digit, digits[i])
            reached[count + 1] |= reached[count] << excess_of(digit, digits[i], i < sum->added);
        order[count++] = i;
    }
    uint64_t wanted = reached[count] & (uint64_t)1 << excess;
    while (wanted && count-- > 0) {
        int i = order[count];
        uint64_t wanted_before = 0;
        nonet_set kept = 0;
        FOR_EACH_BIT (digit, digits[i]) {
            uint64_t rest = wanted >> excess_of(digit, digits[i], i < sum->added) & reached[count];
            kept |= (nonet_set)(rest != 0) << digit;
            wanted_before |= rest;
        }
        digits[i] = kept;
        wanted = wanted_before;
    }
    return wanted != 0;
}

bool nonet_prune_split_sum(const nonet_split_sum *sum, nonet_set *digits)
{
    slack loose = {sum->total, -sum->total};
    uint64_t open = 0;
    int open_count = 0;
    for (int i = 0; i < sum->count; i++) {
        int low = nonet_lowest(digits[i]);
        int high = nonet_highest(digits[i]);
        open |= (uint64_t)(low != high) << i;
        open_count += low != high;
        loose.above_least -= i < sum->added ? low : -high;
        loose.below_most += i < sum->added ? high : -low;
    }
    if (loose.above_least < 0 || loose.below_most < 0)
        return false;
    return open_count <= FEW_CELLS && loose.above_least < 64
               ? prune_by_digits(sum, open, loose.above_least, digits)
               : prune_by_bounds(sum, open, loose, digits);
}

static bool add_digits(nonet_set digits, void *used)
{
    *(nonet_set *)used |= digits;
    return true;
}

bool nonet_prune_sum(const nonet_sum *sum, const nonet_geometry *geometry, nonet_set *candidates)
{
    nonet_split_sum split = nonet_split(sum, geometry);
    nonet_set used = nonet_all_digits(geometry->digit_count);
    /* Above 16 digits there can be too many combinations to list. */
    if (sum->subtracted == 0 && nonet_count(split.part_ends) == 1 && geometry->digit_count <= 16) {
        used = 0;
        nonet_each_combination(sum, candidates, add_digits, &used);
    }
    nonet_set digits[NONET_MAX_SUM_CELLS];
    for (int i = 0; i < split.count; i++) {
        digits[i] = candidates[split.cells[i]] & used;
        if (!digits[i])
            return false;
    }
    if (!nonet_prune_split_sum(&split, digits))
        return false;
    for (int i = 0; i < split.count; i++)
        candidates[split.cells[i]] = digits[i];
    return true;
}
