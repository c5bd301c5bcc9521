#include "core/puzzle/sum_pruning.h"

#include "core/puzzle/family.h"

/* Cells of one part that have a choice of digits. Three or more hold no digit above 9. */
typedef struct {
    nonet_set *digits[NONET_FAMILY_DIGITS];
    int count;
    int sign;
    nonet_family
        *families;   /* the sets that none of the cells can hold, the first, the first two... */
    uint64_t totals; /* bit n: they can add up to n */
} term;

typedef struct {
    term terms[NONET_MAX_SUM_CELLS];
    int count;
    int total; /* less the known cells */
    nonet_family families[NONET_MAX_SUM_CELLS * 4 / 3];
    int family_count;
} equation;

static int highest(uint64_t set)
{
    return 63 - __builtin_clzll(set);
}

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

nonet_split_sum nonet_split(const nonet_sum *sum, const nonet_geometry *geometry, uint16_t *cells)
{
    uint64_t seen[NONET_MAX_SUM_CELLS];
    uint64_t sides[2] = {0}; /* added and subtracted */
    for (int i = 0; i < sum->count; i++) {
        sides[i >= sum->count - sum->subtracted] |= (uint64_t)1 << i;
        seen[i] = 0;
        for (int j = 0; j < sum->count; j++)
            seen[i] |= (uint64_t)nonet_sees(geometry, sum->cells[i], sum->cells[j]) << j;
    }
    nonet_split_sum split = {{cells, 0, sum->total, sum->subtracted}};
    for (int side = 0; side < 2; side++) {
        while (sides[side]) {
            uint64_t part = largest_part(seen, sides[side]);
            FOR_EACH_BIT (i, part)
                cells[split.sum.count++] = sum->cells[i];
            split.part_ends |= (uint64_t)1 << (split.sum.count - 1);
            sides[side] &= ~part;
        }
    }
    return split;
}

/* For what is too large to follow digit by digit: a part with n cells makes at least its n lowest
 * candidates and at most its n highest, and so each cell lies between two bounds. */
static bool prune_by_bounds(const nonet_split_sum *split, nonet_set *digits)
{
    const nonet_sum *sum = &split->sum;
    struct {
        int low, high; /* the most that it can be with the part at its least, and the reverse */
    } ends[NONET_MAX_SUM_CELLS];
    int above_least = sum->total;
    int below_most = -sum->total;
    int first = 0;
    FOR_EACH_BIT (last, split->part_ends) {
        nonet_set rising = 0;
        for (int i = first; i <= last; i++)
            rising |= digits[i];
        if (nonet_count(rising) <= last - first)
            return false;
        nonet_set falling = rising;
        bool is_added = last < sum->count - sum->subtracted;
        int low = 0;
        int high = 0;
        for (int i = first; i <= last; i++) {
            low = nonet_lowest(rising);
            high = highest(falling);
            rising ^= nonet_bit(low);
            falling ^= nonet_bit(high);
            above_least -= is_added ? low : -high;
            below_most += is_added ? high : -low;
        }
        for (; first <= last; first++) {
            ends[first].low = low;
            ends[first].high = high;
        }
    }
    bool holds = above_least >= 0 && below_most >= 0;
    for (int i = 0; holds && i < first; i++) {
        bool is_added = i < sum->count - sum->subtracted;
        int most = ends[i].low + (is_added ? above_least : below_most);
        int least = ends[i].high - (is_added ? below_most : above_least);
        digits[i] &= most < NONET_MAX_SIZE ? nonet_all_digits(most) : digits[i];
        digits[i] &= least > 1 ? ~nonet_all_digits(least - 1) : digits[i];
        holds = digits[i] != 0;
    }
    return holds;
}

/* Takes a part's known cells from the total, and their digits from its other cells. Those become a
 * term; or, if they have digits above 9, a term for each two. */
static bool add_part(equation *e, nonet_set *digits, int count, int sign)
{
    nonet_set known = 0;
    nonet_set repeated = 0;
    nonet_set all = 0;
    nonet_set open = 0;
    for (int i = 0; i < count; i++) {
        nonet_set single = digits[i] & (digits[i] - 1) ? 0 : digits[i];
        repeated |= known & single;
        known |= single;
        all |= digits[i];
        open |= (nonet_set)!single << i;
    }
    FOR_EACH_BIT (digit, known)
        e->total -= sign * digit;
    int room = (all & ~known) > nonet_all_digits(NONET_FAMILY_DIGITS) ? 2 : NONET_FAMILY_DIGITS;
    while (open) {
        term *t = &e->terms[e->count++];
        t->sign = sign;
        for (t->count = 0; open && t->count < room; open &= open - 1) {
            t->digits[t->count] = &digits[nonet_lowest(open)];
            *t->digits[t->count++] &= ~known;
        }
    }
    return !repeated;
}

static void find_families(equation *e, term *t)
{
    t->families = &e->families[e->family_count];
    e->family_count += t->count + 1;
    t->families[0] = NONET_NO_DIGITS;
    for (int i = 0; i < t->count; i++)
        nonet_family_extend(&t->families[i], *t->digits[i], &t->families[i + 1]);
}

static uint64_t totals_of(const term *t)
{
    if (t->count == 1)
        return *t->digits[0];
    if (t->count > 2)
        return nonet_family_totals(&t->families[t->count]);
    uint64_t totals = 0;
    FOR_EACH_BIT (digit, *t->digits[0])
        totals |= (uint64_t)(*t->digits[1] & ~nonet_bit(digit)) << digit;
    return totals;
}

/* Keeps the candidates with which the term makes one of `totals`. */
static bool keep_totals(const term *t, uint64_t totals, nonet_set *required)
{
    if (t->count == 1) {
        *t->digits[0] &= (nonet_set)totals;
    } else if (t->count == 2) {
        nonet_set firsts = 0;
        nonet_set seconds = 0;
        FOR_EACH_BIT (digit, *t->digits[0]) {
            nonet_set partners = (nonet_set)(totals >> digit) & *t->digits[1] & ~nonet_bit(digit);
            firsts |= (nonet_set)(partners != 0) << digit;
            seconds |= partners;
        }
        *t->digits[0] = firsts;
        *t->digits[1] = seconds;
        *required |= nonet_count(firsts | seconds) == 2 ? firsts | seconds : 0;
    } else {
        nonet_family_keep_totals(&t->families[t->count], totals);
        *required |= nonet_family_common_digits(&t->families[t->count]);
        for (int i = t->count - 1; i >= 0; i--)
            *t->digits[i] =
                nonet_family_retract(&t->families[i], *t->digits[i], &t->families[i + 1]);
    }
    return *t->digits[0] != 0;
}

/* How much more the term adds to the sum with this total than it does at the least. */
static int excess_of(const term *t, int total)
{
    return t->sign > 0 ? total - nonet_lowest(t->totals) : highest(t->totals) - total;
}

/* Finds which of each term's totals the other terms can make up. Excesses over the least are held
 * as bits, so nothing is done if the total is 64 or more above it. */
static bool balance(equation *e, nonet_set *required)
{
    uint64_t reached[NONET_MAX_SUM_CELLS + 1]; /* the excesses of the terms before each */
    reached[0] = 1;
    int excess = e->total;
    int most = 0;
    for (int i = 0; i < e->count; i++) {
        term *t = &e->terms[i];
        t->totals = totals_of(t);
        if (!t->totals)
            return false;
        excess -= t->sign > 0 ? nonet_lowest(t->totals) : -highest(t->totals);
        most += highest(t->totals) - nonet_lowest(t->totals);
        reached[i + 1] = 0;
        FOR_EACH_BIT (total, t->totals)
            reached[i + 1] |= reached[i] << excess_of(t, total);
    }
    if (excess >= 64)
        return excess <= most;
    if (excess < 0 || !((reached[e->count] >> excess) & 1))
        return false;

    uint64_t wanted = (uint64_t)1 << excess;
    for (int i = e->count - 1; i >= 0; i--) {
        const term *t = &e->terms[i];
        uint64_t usable = 0;
        uint64_t wanted_before = 0;
        FOR_EACH_BIT (total, t->totals) {
            uint64_t before = (wanted >> excess_of(t, total)) & reached[i];
            usable |= (uint64_t)(before != 0) << total;
            wanted_before |= before;
        }
        if (usable != t->totals)
            keep_totals(t, usable, required);
        wanted = wanted_before;
    }
    return true;
}

bool nonet_prune_split_sum(const nonet_split_sum *split, nonet_set *digits, nonet_set *required)
{
    const nonet_sum *sum = &split->sum;
    nonet_set all = 0;
    for (int i = 0; i < sum->count; i++)
        all |= digits[i];
    bool is_large = all > nonet_all_digits(NONET_FAMILY_DIGITS) || sum->count > NONET_FAMILY_DIGITS;
    if (is_large && !prune_by_bounds(split, digits))
        return false;

    equation e; /* set field by field: zeroing it would cost more than the rest */
    e.count = e.family_count = 0;
    e.total = sum->total;
    int first = 0;
    FOR_EACH_BIT (last, split->part_ends) {
        int sign = last < sum->count - sum->subtracted ? 1 : -1;
        if (!add_part(&e, digits + first, last + 1 - first, sign))
            return false;
        first = last + 1;
    }
    for (int i = 0; i < e.count; i++) {
        if (e.terms[i].count > 2)
            find_families(&e, &e.terms[i]);
    }
    *required = 0;
    if (e.count != 1)
        return balance(&e, required);
    int total = e.total * e.terms[0].sign;
    return total > 0 && total < 64 && keep_totals(&e.terms[0], (uint64_t)1 << total, required);
}

bool nonet_prune_sum(const nonet_sum *sum, const nonet_geometry *geometry, nonet_set *candidates)
{
    uint16_t cells[NONET_MAX_SUM_CELLS];
    nonet_set digits[NONET_MAX_SUM_CELLS];
    nonet_split_sum split = nonet_split(sum, geometry, cells);
    for (int i = 0; i < split.sum.count; i++)
        digits[i] = candidates[cells[i]];
    if (!nonet_prune_split_sum(&split, digits, &(nonet_set){0}))
        return false;
    for (int i = 0; i < split.sum.count; i++)
        candidates[cells[i]] = digits[i];
    return true;
}
