#include "core/puzzle/family.h"

enum {
    LOW_DIGITS = 6, /* those that choose a bit within a word */
    WORDS = 8,
};

/* Within a word, the sets that lack each low digit. */
static const uint64_t lacking[LOW_DIGITS + 1] = {
    0,
    0x5555555555555555,
    0x3333333333333333,
    0x0F0F0F0F0F0F0F0F,
    0x00FF00FF00FF00FF,
    0x0000FFFF0000FFFF,
    0x00000000FFFFFFFF,
};

/* Within a word, the sets whose low digits add up to 0, to 1, and so on up to 21. */
static const uint64_t making[] = {
    0x0000000000000001, 0x0000000000000002, 0x0000000000000004, 0x0000000000000018,
    0x0000000000000120, 0x0000000000010240, 0x0000000100020480, 0x0000000200041800,
    0x0000000400182000, 0x0000001801204000, 0x0000012002408000, 0x0001024004800000,
    0x0002048018000000, 0x0004180020000000, 0x0018200040000000, 0x0120400080000000,
    0x0240800000000000, 0x0480000000000000, 0x1800000000000000, 0x2000000000000000,
    0x4000000000000000, 0x8000000000000000,
};

/* What each word's digits 7 to 9 add up to. */
static const int high_totals[WORDS] = {0, 7, 8, 7 + 8, 9, 7 + 9, 8 + 9, 7 + 8 + 9};

/* How far a set moves when it gains the digit: in bits for a low one, and else in words. */
static int stride_of(int digit)
{
    return 1 << (digit <= LOW_DIGITS ? digit - 1 : digit - LOW_DIGITS - 1);
}

static uint64_t all_if(bool condition)
{
    return -(uint64_t)condition;
}

void nonet_family_extend(const nonet_family *family, nonet_set digits, nonet_family *extended)
{
    nonet_family result = {0};
    FOR_EACH_BIT (digit, digits & nonet_all_digits(LOW_DIGITS)) {
        for (int word = 0; word < WORDS; word++)
            result.words[word] |= (family->words[word] & lacking[digit]) << (1 << (digit - 1));
    }
    for (int digit = LOW_DIGITS + 1; digit <= NONET_FAMILY_DIGITS; digit++) {
        for (int word = 0, stride = stride_of(digit); word < WORDS; word++) {
            if (word & stride)
                result.words[word] |=
                    family->words[word - stride] & all_if(nonet_has(digits, digit));
        }
    }
    *extended = result;
}

nonet_set nonet_family_retract(nonet_family *family, nonet_set digits, const nonet_family *extended)
{
    nonet_family kept = {0};
    nonet_set used = 0;
    FOR_EACH_BIT (digit, digits & nonet_all_digits(LOW_DIGITS)) {
        uint64_t any = 0;
        for (int word = 0; word < WORDS; word++) {
            uint64_t sets = (extended->words[word] >> (1 << (digit - 1))) & lacking[digit] &
                            family->words[word];
            kept.words[word] |= sets;
            any |= sets;
        }
        used |= (nonet_set)(any != 0) << digit;
    }
    for (int digit = LOW_DIGITS + 1; digit <= NONET_FAMILY_DIGITS; digit++) {
        uint64_t any = 0;
        for (int word = 0, stride = stride_of(digit); word < WORDS; word++) {
            if (word & stride)
                continue;
            uint64_t sets = extended->words[word + stride] & family->words[word] &
                            all_if(nonet_has(digits, digit));
            kept.words[word] |= sets;
            any |= sets;
        }
        used |= (nonet_set)(any != 0) << digit;
    }
    *family = kept;
    return used;
}

uint64_t nonet_family_totals(const nonet_family *family)
{
    uint64_t totals = 0;
    for (int word = 0; word < WORDS; word++) {
        for (int low = 0; family->words[word] && low < COUNT_OF(making); low++)
            totals |= (uint64_t)((family->words[word] & making[low]) != 0)
                      << (low + high_totals[word]);
    }
    return totals;
}

void nonet_family_keep_totals(nonet_family *family, uint64_t totals)
{
    nonet_family wanted = {0};
    FOR_EACH_BIT (total, totals) {
        for (int word = 0; word < WORDS; word++) {
            int low = total - high_totals[word];
            wanted.words[word] |= low >= 0 && low < COUNT_OF(making) ? making[low] : 0;
        }
    }
    for (int word = 0; word < WORDS; word++)
        family->words[word] &= wanted.words[word];
}

nonet_set nonet_family_common_digits(const nonet_family *family)
{
    nonet_set common = nonet_all_digits(NONET_FAMILY_DIGITS);
    uint64_t any = 0;
    for (int word = 0; word < WORDS; word++) {
        any |= family->words[word];
        common &= family->words[word]
                      ? (nonet_set)word << (LOW_DIGITS + 1) | nonet_all_digits(LOW_DIGITS)
                      : common;
    }
    for (int digit = 1; digit <= LOW_DIGITS; digit++)
        common &= ~((nonet_set)((any & lacking[digit]) != 0) << digit);
    return common;
}
