/* The rules that a puzzle can have beyond rows, columns and boxes. */
#ifndef NONET_CORE_RULES_RULES_H
#define NONET_CORE_RULES_RULES_H

#include "core/puzzle/puzzle.h"

/* Its cells are all different, and add up to its value unless that is 0. */
extern const nonet_rule_type nonet_cage;

/* Its cells are all the grid's, region by region. The regions replace the boxes. */
extern const nonet_rule_type nonet_jigsaw;

/* Each holds every digit once. Their rules list no cells. */
extern const nonet_rule_type nonet_falling_diagonal; /* from the top left */
extern const nonet_rule_type nonet_rising_diagonal;  /* from the bottom left */

/* Its cells are all different. A windoku has four. */
extern const nonet_rule_type nonet_extra_region;

/* NULL past the end. */
const nonet_rule_type *nonet_rule_type_at(int index);

/* NULL if no rule has this id. */
const nonet_rule_type *nonet_rule_type_named(const char *id);

/* The jigsaw rule in which each cell has the region, from 0, that `regions` gives. It borrows
 * `cells`, which has room for all the grid's. Returns "", or which region has the wrong size. */
nonet_phrase nonet_jigsaw_rule(int size, const uint8_t *regions, uint16_t *cells, nonet_rule *rule);

#endif
