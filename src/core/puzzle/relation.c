#include "core/puzzle/relation.h"

nonet_set nonet_partners(const nonet_relation *relation, const nonet_geometry *geometry, int side,
                         int digit)
{
    nonet_set partners = 0;
    for (int other = 1; other <= geometry->digit_count; other++) {
        if (relation->allows(side ? other : digit, side ? digit : other, relation->value))
            partners |= nonet_bit(other);
    }
    bool differ = nonet_sees(geometry, relation->cells[0], relation->cells[1]);
    return differ ? partners & ~nonet_bit(digit) : partners;
}

bool nonet_prune_relation(const nonet_relation *relation, const nonet_geometry *geometry,
                          nonet_set *candidates)
{
    nonet_set firsts = 0;
    nonet_set seconds = 0;
    FOR_EACH_BIT (digit, candidates[relation->cells[0]]) {
        nonet_set partners =
            nonet_partners(relation, geometry, 0, digit) & candidates[relation->cells[1]];
        firsts |= partners ? nonet_bit(digit) : 0;
        seconds |= partners;
    }
    candidates[relation->cells[0]] = firsts;
    candidates[relation->cells[1]] = seconds;
    return firsts != 0;
}
