#include "core/puzzle/sum.h"

#include "core/nonet.h"

typedef struct {
    const nonet_sum *sum;
    const nonet_set *candidates;
    nonet_combination_taker *take;
    void *context;
} combination_search;

/* The digit that each of the sum's cells has been given, or 0. */
typedef struct {
    uint8_t digits[NONET_MAX_SIZE];
} matching;

/* Gives the digit a cell, moving other digits on if need be. */
static bool match(const combination_search *s, matching *m, int digit, nonet_set *tried)
{
    for (int i = 0; i < s->sum->count; i++) {
        if (nonet_has(*tried, i) || !nonet_has(s->candidates[s->sum->cells[i]], digit))
            continue;
        *tried |= nonet_bit(i);
        if (!m->digits[i] || match(s, m, m->digits[i], tried)) {
            m->digits[i] = (uint8_t)digit;
            return true;
        }
    }
    return false;
}

static bool is_within_reach(nonet_set digits, int count, int total)
{
    int spare = nonet_count(digits) - count;
    int least = 0;
    int most = 0;
    int index = 0;
    FOR_EACH_BIT (digit, digits) {
        least += index < count ? digit : 0;
        most += index++ >= spare ? digit : 0;
    }
    return spare >= 0 && least <= total && total <= most;
}

/* Adds `count` more of `left` to `chosen`. Returns false once no more combinations are wanted. */
static bool extend(const combination_search *s, const matching *m, nonet_set chosen, nonet_set left,
                   int count, int total)
{
    if (count == 0)
        return total != 0 || s->take(chosen, s->context);
    while (is_within_reach(left, count, total)) {
        int digit = nonet_lowest(left);
        left &= left - 1;
        matching next = *m;
        if (match(s, &next, digit, &(nonet_set){0}) &&
            !extend(s, &next, chosen | nonet_bit(digit), left, count - 1, total - digit))
            return false;
    }
    return true;
}

void nonet_each_combination(const nonet_sum *sum, const nonet_set *candidates,
                            nonet_combination_taker *take, void *context)
{
    nonet_set digits = 0;
    for (int i = 0; i < sum->count; i++)
        digits |= candidates[sum->cells[i]];
    extend(&(combination_search){sum, candidates, take, context}, &(matching){0}, 0, digits,
           sum->count, sum->total);
}

static bool note_found(nonet_set digits, void *found)
{
    (void)digits;
    *(bool *)found = true;
    return false;
}

bool nonet_has_combination(const nonet_sum *sum, const nonet_set *candidates)
{
    bool found = false;
    nonet_each_combination(sum, candidates, note_found, &found);
    return found;
}
