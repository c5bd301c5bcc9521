/* What each rule means, by arithmetic on a grid. It shares no code with the rules, and of a puzzle
 * it reads only the shape and the list of rules. */
#ifndef NONET_TESTS_SUPPORT_RULE_ORACLE_H
#define NONET_TESTS_SUPPORT_RULE_ORACLE_H

#include "core/puzzle/puzzle.h"

/* Whether two cells differ, and share a row, a column or a region. */
bool share_a_house(const nonet_puzzle *puzzle, int cell, int other);

/* The rule's own cells must be filled. A pair of cells of which one is empty breaks nothing. */
bool keeps_rule(const nonet_puzzle *puzzle, int index, const nonet_grid *grid);

bool keeps_all_rules(const nonet_puzzle *puzzle, const nonet_grid *grid);

#endif
