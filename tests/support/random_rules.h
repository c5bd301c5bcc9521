/* Random rules of any type, with the oddities that setters use: loops, lines that cross themselves,
 * pills, and unusual values. */
#ifndef NONET_TESTS_SUPPORT_RANDOM_RULES_H
#define NONET_TESTS_SUPPORT_RANDOM_RULES_H

#include "core/base/rng.h"
#include "core/puzzle/puzzle.h"

const nonet_rule_type *random_rule_type(nonet_rng *rng);

/* Adds a rule that `solution` keeps, or any if that is NULL. Returns false, having added nothing,
 * if it finds none. */
bool add_random_rule(nonet_puzzle *puzzle, const nonet_rule_type *type, const nonet_grid *solution,
                     nonet_rng *rng);

#endif
