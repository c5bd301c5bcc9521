/* Two cells whose digits must go together, as along a thermometer or across a dot. */
#ifndef NONET_CORE_PUZZLE_RELATION_H
#define NONET_CORE_PUZZLE_RELATION_H

#include "core/puzzle/geometry.h"

typedef struct {
    int cells[2]; /* different ones */
    bool (*allows)(int first, int second, int value);
    int value;
} nonet_relation;

typedef void nonet_relation_taker(const nonet_relation *relation, void *context);

/* The digits that the other cell may hold if the cell with index `side` holds `digit`. Cells that
 * see each other may not hold the same. */
nonet_set nonet_partners(const nonet_relation *relation, const nonet_geometry *geometry, int side,
                         int digit);

/* Removes each candidate of the two cells that has no partner. Returns false if none is left. */
bool nonet_prune_relation(const nonet_relation *relation, const nonet_geometry *geometry,
                          nonet_set *candidates);

#endif
