/* What a step rests on. A fact is that a cell has only its present candidates, or that a digit has
 * only its present places in a house; so it holds because the other candidates are gone. */
#ifndef NONET_CORE_HINT_FACTS_H
#define NONET_CORE_HINT_FACTS_H

#include "core/puzzle/step.h"

/* Starts zeroed. */
typedef struct {
    nonet_large_cell_set cells;
    nonet_set digits_in[NONET_MAX_HOUSES];
} nonet_facts;

static inline void nonet_cite_cell(nonet_facts *facts, int cell)
{
    facts->cells.words[cell / 64] |= (uint64_t)1 << (cell % 64);
}

/* Each cites the facts of one kind of step. */

/* The candidates of every cell in the pattern. */
void nonet_cite_cells(const nonet_board *board, const nonet_step *step, nonet_facts *facts);

/* The places of the step's digits in its base houses. */
void nonet_cite_base(const nonet_board *board, const nonet_step *step, nonet_facts *facts);

/* What the strong links of a chain, or the singles of a net, rest on. */
void nonet_cite_claims(const nonet_board *board, const nonet_step *step, nonet_facts *facts);

#endif
