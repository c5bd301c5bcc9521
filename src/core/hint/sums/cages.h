/* The sums that a puzzle's rules give. */
#ifndef NONET_CORE_HINT_SUMS_CAGES_H
#define NONET_CORE_HINT_SUMS_CAGES_H

#include "core/hint/sums/arguments.h"

/* Writes what is left of the rule with that index. Returns false if it is no sum, or is full. */
bool nonet_cage_at(const nonet_board *board, int rule, nonet_sum_source *cage);

/* What its empty cells must make. */
int nonet_left_of_cage(const nonet_board *board, int rule);

#endif
