#include "core/hint/facts.h"

void nonet_cite_cells(const nonet_board *board, const nonet_step *step, nonet_facts *facts)
{
    (void)board;
    for (int i = 0; i < step->highlight_count; i++) {
        if (step->highlights[i].role != NONET_ELIMINATE)
            nonet_cite_cell(facts, step->highlights[i].cell);
    }
}

void nonet_cite_base(const nonet_board *board, const nonet_step *step, nonet_facts *facts)
{
    (void)board;
    for (int i = 0; i < step->base.count; i++)
        facts->digits_in[step->base.items[i]] |= step->digits;
}

void nonet_cite_claims(const nonet_board *board, const nonet_step *step, nonet_facts *facts)
{
    for (const nonet_claim *claim = step->claims; claim < step->claims + step->claim_count;
         claim++) {
        if (claim->cause == NONET_LAST_IN_HOUSE || claim->cause == NONET_HOUSE_FAILS)
            facts->digits_in[claim->house] |= nonet_bit(claim->digit);
        if (claim->cause == NONET_LAST_IN_CELL || claim->cause == NONET_CELL_FAILS)
            nonet_cite_cell(facts, nonet_first_cell(claim->cells));
        FOR_EACH_CELL (cell, claim->als_cells)
            nonet_cite_cell(facts, cell);
        nonet_sum sum;
        if (!nonet_is_by_sum(claim->cause) || claim->sum >= board->puzzle->rules.count ||
            !nonet_sum_of_rule(board, claim->sum, &sum))
            continue;
        for (int i = 0; i < sum.count; i++)
            nonet_cite_cell(facts, sum.cells[i]);
    }
}

void nonet_cite_highlights(const nonet_board *board, const nonet_step *step, nonet_facts *facts)
{
    (void)board;
    for (int i = 0; i < step->highlight_count; i++) {
        const nonet_highlight *highlight = &step->highlights[i];
        if (highlight->role == NONET_EVIDENCE || highlight->role == NONET_RULED_OUT)
            nonet_cite_candidates(facts, highlight->cell, highlight->digits);
    }
}
