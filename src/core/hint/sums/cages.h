/* The sums that a puzzle's rules give. */
#ifndef NONET_CORE_HINT_SUMS_CAGES_H
#define NONET_CORE_HINT_SUMS_CAGES_H

#include "core/hint/sums/arguments.h"

/* Writes what is left of the rule with that index. Returns false if it is no sum, or is full. */
bool nonet_cage_at(const nonet_board *board, int rule, nonet_sum_source *cage);

/* "The 15 cage at r1c1 has 5, so r1c2 and r1c3 add up to 10." */
nonet_phrase nonet_say_cage_total(const nonet_board *board, int rule);

/* Lights the digits that the rule's cells hold. */
void nonet_highlight_filled(const nonet_board *board, nonet_step *step, int rule);

nonet_phrase nonet_nudge_cage(const nonet_board *board, const nonet_step *step);

#endif
