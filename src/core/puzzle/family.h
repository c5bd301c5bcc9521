/* A family is a set of sets of the digits 1 to 9. With one bit for each of the 512 sets, a few
 * shifts add a digit to all of them at once. */
#ifndef NONET_CORE_PUZZLE_FAMILY_H
#define NONET_CORE_PUZZLE_FAMILY_H

#include "core/base/bits.h"

enum {
    NONET_FAMILY_DIGITS = 9
};

/* A set's digits 1 to 6, read as a binary number, give its bit. Its digits 7 to 9 give its word. */
typedef struct {
    uint64_t words[8];
} nonet_family;

/* The family whose one set is empty. */
#define NONET_NO_DIGITS ((nonet_family){{1}})

/* The sets that are made by adding one of `digits` to a set of `family` that lacks it. */
void nonet_family_extend(const nonet_family *family, nonet_set digits, nonet_family *extended);

/* The reverse: keeps only the sets of `family` that one of `digits` turns into a set of `extended`.
 * Returns the digits that do so. */
nonet_set nonet_family_retract(nonet_family *family, nonet_set digits,
                               const nonet_family *extended);

/* In `totals`, bit n stands for the sets that add up to n. */
uint64_t nonet_family_totals(const nonet_family *family);
void nonet_family_keep_totals(nonet_family *family, uint64_t totals);

/* The digits that are in every set. */
nonet_set nonet_family_common_digits(const nonet_family *family);

#endif
