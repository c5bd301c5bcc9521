#include "core/solve/combinations.h"

#include <string.h>

enum {
    LANES = 8
};

/* Comparing two of these gives all ones in each lane where it holds, and zero in the others. */
typedef int16_t lanes __attribute__((vector_size(LANES * sizeof(int16_t))));

static nonet_set union_of(lanes sets)
{
    uint64_t halves[2];
    memcpy(halves, &sets, sizeof halves);
    uint64_t all = halves[0] | halves[1];
    all |= all >> 32;
    return (uint16_t)(all | all >> 16);
}

static lanes if_single(lanes sets)
{
    return sets & ((sets & (sets - 1)) == 0);
}

/* Within each lane's combination, places the naked singles and then the hidden ones. Adds what the
 * cells have left to `kept`, and returns the digits that the usable combinations lack. */
static lanes try_combinations(lanes sets, const nonet_set *digits, int count, lanes *kept)
{
    lanes left[NONET_COMBINATION_DIGITS];
    lanes singles = {0};
    lanes faults = {0};
    for (int i = 0; i < count; i++) {
        left[i] = sets & (int16_t)digits[i];
        faults |= singles & if_single(left[i]);
        singles |= if_single(left[i]);
    }
    lanes once = {0};
    lanes twice = {0};
    for (int i = 0; i < count; i++) {
        left[i] &= ~singles | if_single(left[i]);
        twice |= once & left[i];
        once |= left[i];
    }
    for (int i = 0; i < count; i++) {
        lanes hidden = left[i] & ~twice;
        faults |= (left[i] == 0) | (hidden & (hidden - 1));
        left[i] = hidden | (left[i] & (hidden == 0));
    }
    lanes usable = (faults == 0) & (once == sets);
    for (int i = 0; i < count; i++)
        kept[i] |= left[i] & usable;
    return ~sets & usable;
}

nonet_set nonet_prune_by_combinations(const nonet_combinations *combinations, nonet_set *digits,
                                      int count)
{
    lanes kept[NONET_COMBINATION_DIGITS] = {0};
    lanes lacking = {0};
    for (int first = 0; first < combinations->count; first += LANES) {
        lanes sets;
        memcpy(&sets, combinations->sets + first, sizeof sets);
        lacking |= try_combinations(sets, digits, count, kept);
    }
    for (int i = 0; i < count; i++)
        digits[i] = union_of(kept[i]);
    return ~union_of(lacking) & nonet_all_digits(NONET_COMBINATION_DIGITS);
}

void nonet_find_lost_digits(const nonet_common_peers *peers, const nonet_set *digits, int count,
                            nonet_set required, uint16_t lost[NONET_MAX_COMMON_PEERS])
{
    for (int first = 0; first < peers->count; first += LANES) {
        lanes unseen;
        memcpy(&unseen, peers->unseen + first, sizeof unseen);
        lanes gone = (lanes){0} + (int16_t)required;
        for (int i = 0; i < count; i++, unseen >>= 1)
            gone &= ~(-(unseen & 1) & (int16_t)digits[i]);
        memcpy(lost + first, &gone, sizeof gone);
    }
}
