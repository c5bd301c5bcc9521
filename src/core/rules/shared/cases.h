/* Pruning by cases. For each way in which a rule might be kept, a copy of the candidates is
 * narrowed; a candidate stays if some case keeps it. */
#ifndef NONET_CORE_RULES_SHARED_CASES_H
#define NONET_CORE_RULES_SHARED_CASES_H

#include "core/puzzle/rule.h"

/* The arrays have a set for each cell of the grid, but only those of the rule's cells are used. */
typedef struct {
    const nonet_rule *rule;
    nonet_set *candidates;
    nonet_set trial[NONET_MAX_CELLS];
    nonet_set kept[NONET_MAX_CELLS];
} nonet_cases;

void nonet_cases_start(nonet_cases *cases, const nonet_rule *rule, nonet_set *candidates);

/* Sets `trial` to the candidates that are among `digits`. Returns false if a cell has none. */
bool nonet_case_begin(nonet_cases *cases, nonet_set digits);

/* In `trial`, puts the digit in one of the rule's cells and takes it from those that see that one.
 * Returns false if that leaves a cell with no candidate. */
bool nonet_case_place(nonet_cases *cases, const nonet_geometry *geometry, int cell, int digit);

/* For a case that has turned out possible: keeps what is left in `trial`. */
void nonet_case_keep(nonet_cases *cases);

/* Narrows the candidates to those that were kept. Returns false if no case was possible. */
bool nonet_cases_finish(const nonet_cases *cases);

#endif
