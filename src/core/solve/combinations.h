/* Cells that see each other, and hold one of a few combinations of the digits 1 to 9, as a cage
 * does. Each combination has a lane of a vector, so all are tried at once. */
#ifndef NONET_CORE_SOLVE_COMBINATIONS_H
#define NONET_CORE_SOLVE_COMBINATIONS_H

#include "core/base/bits.h"

enum {
    NONET_COMBINATION_DIGITS = 9,
    NONET_COMBINATION_LANES = 16, /* a cage has at most 12 */
    NONET_MAX_COMMON_PEERS = 32,
};

/* Starts zeroed. */
typedef struct {
    uint16_t sets[NONET_COMBINATION_LANES];
    int count;
} nonet_combinations;

/* Narrows `digits`, the candidates of `count` cells, to those that some combination can use.
 * Returns the digits that all the usable combinations hold, which is all digits if there is none.
 */
nonet_set nonet_prune_by_combinations(const nonet_combinations *combinations, nonet_set *digits,
                                      int count);

/* Cells outside some others that see two or more of them. Any past the limit are not used. */
typedef struct {
    uint16_t cells[NONET_MAX_COMMON_PEERS];
    uint16_t unseen[NONET_MAX_COMMON_PEERS]; /* the indexes of those that each does not see */
    int count;
} nonet_common_peers;

/* A digit that the cells must hold is lost to a peer that sees all its places among them. Writes to
 * `lost` those of `required` that each peer loses. */
void nonet_find_lost_digits(const nonet_common_peers *peers, const nonet_set *digits, int count,
                            nonet_set required, uint16_t lost[NONET_MAX_COMMON_PEERS]);

#endif
