/* All that one of a puzzle's rules demands beyond houses and peers, whichever way its type says so.
 * The rule is given by its index. */
#ifndef NONET_CORE_PUZZLE_DEMANDS_H
#define NONET_CORE_PUZZLE_DEMANDS_H

#include "core/puzzle/puzzle.h"

/* Whether any of its rules demands more than houses and peers. */
bool nonet_has_demands(const nonet_puzzle *puzzle);

void nonet_each_sum_of(const nonet_puzzle *puzzle, int index, nonet_sum_taker *take, void *context);

void nonet_each_relation_of(const nonet_puzzle *puzzle, int index, nonet_relation_taker *take,
                            void *context);

/* Removes what the rule forbids from `candidates`, which has a set for each cell of the grid,
 * filled ones too. A second call may remove more. Returns false if the rule cannot be kept, and
 * `candidates` then mean nothing. */
bool nonet_prune_rule(const nonet_puzzle *puzzle, int index, nonet_set *candidates);

void nonet_encode_rule(const nonet_puzzle *puzzle, int index, nonet_clauses *clauses);

/* That cells differ which see each other without sharing a house. */
void nonet_encode_other_peers(const nonet_geometry *geometry, const nonet_clauses *clauses);

#endif
