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

/* These hold all over the grid, so their rules list no cells. */
extern const nonet_rule_type nonet_anti_knight;
extern const nonet_rule_type nonet_anti_king;
extern const nonet_rule_type nonet_disjoint_groups;
extern const nonet_rule_type nonet_non_consecutive; /* but across a dot of either colour */
extern const nonet_rule_type nonet_negative_ratio;  /* the same */
extern const nonet_rule_type nonet_negative_xv;     /* but across an X or a V */

/* Each has one cell. */
extern const nonet_rule_type nonet_odd;
extern const nonet_rule_type nonet_even;
extern const nonet_rule_type nonet_given_candidates; /* the value is their set */
extern const nonet_rule_type nonet_minimum;          /* neighbours of the same type are exempt */
extern const nonet_rule_type nonet_maximum;

/* Each has two cells that share a side. The value is their difference, ratio or sum. */
extern const nonet_rule_type nonet_white_dot;
extern const nonet_rule_type nonet_black_dot;
extern const nonet_rule_type nonet_xv;

/* Its cells are a square of four. Its value lists digits that they hold. */
extern const nonet_rule_type nonet_quadruple;

/* Lines, with their cells from end to end. A loop ends with its first cell again. */
extern const nonet_rule_type nonet_thermometer; /* from the bulb; each branch is a rule */
extern const nonet_rule_type nonet_palindrome;
extern const nonet_rule_type nonet_renban;
extern const nonet_rule_type nonet_whisper; /* the value is the least difference */
extern const nonet_rule_type nonet_between_line;
extern const nonet_rule_type nonet_region_sum_line;

/* Its first `value` cells are the bulb: a circle, or a pill from its first digit on. The rest are
 * the line. Several arrows from one bulb are a rule each. */
extern const nonet_rule_type nonet_arrow;

/* The cell of the bulb from which the arrow's line is drawn. */
int nonet_arrow_start(const nonet_rule *arrow, int size);

/* Clues outside the grid. The cells are those of a ray, and the value is the sum. */
extern const nonet_rule_type nonet_sandwich;
extern const nonet_rule_type nonet_little_killer;

/* NULL past the end. */
const nonet_rule_type *nonet_rule_type_at(int index);

/* NULL if no rule has this id. */
const nonet_rule_type *nonet_rule_type_named(const char *id);

/* The jigsaw rule in which each cell has the region, from 0, that `regions` gives. It borrows
 * `cells`, which has room for all the grid's. Returns "", or which region has the wrong size. */
nonet_phrase nonet_jigsaw_rule(int size, const uint8_t *regions, uint16_t *cells, nonet_rule *rule);

#endif
