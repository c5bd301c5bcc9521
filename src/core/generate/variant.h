/* Making one puzzle of a variant. Few random ones have the level that is wanted, so it is steered
 * there: its clues are changed, or its givens taken and put back, one at a time. */
#ifndef NONET_CORE_GENERATE_VARIANT_H
#define NONET_CORE_GENERATE_VARIANT_H

#include "core/base/budget.h"
#include "core/rules/variants.h"

/* Gives a puzzle that has no rules or givens those of the variants, so that it has one solution and
 * needs that level. It may be up to 9x9. Returns false if this attempt came to nothing. */
bool nonet_make_variant(nonet_puzzle *puzzle, nonet_set variants, nonet_level level,
                        nonet_symmetry symmetry, nonet_rng *rng, nonet_budget budget);

#endif
