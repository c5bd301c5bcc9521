/* A board as an exact cover problem: numbered candidates, and constraints that each need exactly
 * one of theirs to be true. There is a constraint for each cell, and for each digit in each house.
 */
#ifndef NONET_CORE_PUZZLE_EXACT_COVER_H
#define NONET_CORE_PUZZLE_EXACT_COVER_H

#include "core/puzzle/board.h"

typedef struct {
    uint16_t cell;
    uint8_t digit;
    uint8_t constraint_count;
    uint16_t *constraints; /* its cell's, then its digit's in each of the cell's houses */
} nonet_candidate;

typedef struct {
    uint16_t *members; /* candidates, in rising order */
    int count;
    bool is_met; /* by a placed digit, so it has no members and needs none */
} nonet_constraint;

typedef struct {
    const nonet_board *board; /* borrowed */
    int candidate_count;
    int constraint_count;
    int member_count;              /* of all the constraints together */
    nonet_candidate *candidates;   /* by cell, then digit */
    nonet_constraint *constraints; /* those of the cells first, each at its cell's number */
} nonet_exact_cover;

/* Returns false if memory runs out. Either way the cover may be freed. */
bool nonet_exact_cover_init(nonet_exact_cover *cover, const nonet_board *board);
void nonet_exact_cover_free(nonet_exact_cover *cover);

static inline int nonet_house_constraint(const nonet_geometry *geometry, int house, int digit)
{
    return geometry->cell_count + house * geometry->digit_count + digit - 1;
}

/* The digit must be a candidate of the cell. */
static inline int nonet_candidate_at(const nonet_exact_cover *cover, int cell, int digit)
{
    nonet_set lower = cover->board->candidates[cell] & (nonet_bit(digit) - 1);
    return cover->constraints[cell].members[nonet_count(lower)];
}

#endif
