/* Finds steps a layer at a time, each layer on the board that all the layers before leave, and
 * remembers which earlier steps each one rests on. A plan is then read backwards from its last
 * step. */
#ifndef NONET_CORE_HINT_PLAN_DEDUCTIONS_H
#define NONET_CORE_HINT_PLAN_DEDUCTIONS_H

#include "core/hint/hint.h"

/* A candidate is `cell * NONET_CANDIDATES_PER_CELL + digit`. What does not fit is left out, which
 * can only hide a plan. */
enum {
    NONET_CANDIDATES_PER_CELL = NONET_MAX_SIZE + 1,
    NONET_MAX_DEDUCTIONS = 8192,
    NONET_MAX_ITEMS = 65536,
};

/* A candidate that is gone, and the deduction that removed it. */
typedef struct {
    uint16_t candidate, by;
} nonet_removal;

typedef struct {
    const nonet_technique *technique;
    int placed; /* a candidate; or 0 */
    int own_cost;
    int cost;                             /* of it and all that it rests on, each counted once */
    int first_premise, first_result, end; /* in `items`: what it needs gone, then what it removes */
} nonet_deduction;

/* A cost is this for each step, and far less for how hard the steps are. */
enum {
    NONET_STEP_COST = 4096
};

/* Deductions are numbered from 1, and each rests only on lower ones. */
typedef struct {
    const nonet_board *start; /* borrowed */
    nonet_board board;        /* after the layers so far */
    nonet_deduction all[NONET_MAX_DEDUCTIONS];
    int count;
    nonet_removal items[NONET_MAX_ITEMS];
    int item_count;
    /* The cheapest deduction that removes each candidate, fills each cell, and leaves each cell to
     * a single. */
    uint16_t removed_by[NONET_MAX_CELLS * NONET_CANDIDATES_PER_CELL];
    uint16_t placed_by[NONET_MAX_CELLS], uncovered_by[NONET_MAX_CELLS];
    uint8_t ranks[NONET_MAX_TECHNIQUES]; /* each one's place among those that suit the puzzle */
    int last_counted[NONET_MAX_DEDUCTIONS], counting; /* so that a cost takes each one once */
} nonet_deductions;

void nonet_deductions_start(nonet_deductions *found, const nonet_board *start);

/* Each adds a layer, and returns false if it would be empty. */
bool nonet_add_singles(nonet_deductions *found);
/* The other techniques from level `lowest` to `highest`, but for long proofs and last resorts. */
bool nonet_add_eliminations(nonet_deductions *found, nonet_level lowest, nonet_level highest,
                            nonet_budget budget);
bool nonet_add_step(nonet_deductions *found, const nonet_step *step);

static inline int nonet_candidate_number(int cell, int digit)
{
    return cell * NONET_CANDIDATES_PER_CELL + digit;
}

#endif
