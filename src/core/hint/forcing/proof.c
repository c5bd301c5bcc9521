#include "core/hint/forcing/proof.h"

#include <string.h>

#include "core/hint/explanation.h"

/* An option that had to go for a claim to follow, and the earlier claim that removed it. */
typedef struct {
    int cell;
    int digit;
    int claim;
} net_premise;

static bool is_contradiction(const nonet_claim *claim)
{
    return claim->cause == NONET_CELL_FAILS || claim->cause == NONET_HOUSE_FAILS;
}

/* The last claim before `index` that is still in force, or -1. A refuted supposition's are not. */
static int claim_in_force_before(const nonet_claim *claims, int index)
{
    int depth = claims[index].depth - (claims[index].cause == NONET_SUPPOSED);
    do
        index--;
    while (index >= 0 && claims[index].depth > depth);
    return index;
}

static bool removes(const nonet_geometry *geometry, const nonet_claim *claim, int cell, int digit)
{
    int at = nonet_first_cell(claim->cells);
    if (claim->digit != digit)
        return claim->holds && at == cell;
    return claim->holds ? nonet_sees(geometry, at, cell) : at == cell;
}

/* Returns how many there are: none for a supposition or a refutation. */
static int premises_of(const nonet_board *board, const nonet_claim *claims, int index,
                       net_premise premises[NONET_BITBOARD_SIZE])
{
    const nonet_claim *claim = &claims[index];
    int at = nonet_first_cell(claim->cells);
    int count = 0;
    if (claim->cause == NONET_LAST_IN_CELL || claim->cause == NONET_CELL_FAILS) {
        nonet_set kept = claim->holds ? nonet_bit(claim->digit) : 0;
        FOR_EACH_BIT (digit, board->candidates[at] & ~kept)
            premises[count++] = (net_premise){at, digit};
    } else if (claim->cause == NONET_LAST_IN_HOUSE || claim->cause == NONET_HOUSE_FAILS) {
        FOR_EACH_BIT (slot, board->places[claim->house][claim->digit]) {
            int cell = board->geometry->cells_of[claim->house][slot];
            if (cell != at || !claim->holds)
                premises[count++] = (net_premise){cell, claim->digit};
        }
    }
    /* Of the claims that remove a premise, the earliest needs the shortest proof. */
    for (int i = claim_in_force_before(claims, index); i >= 0;
         i = claim_in_force_before(claims, i)) {
        for (int each = 0; each < count; each++) {
            if (removes(board->geometry, &claims[i], premises[each].cell, premises[each].digit))
                premises[each].claim = i;
        }
    }
    return count;
}

int nonet_trim_proof(const nonet_board *board, nonet_claim *claims, int count, bool *needed)
{
    memset(needed, 0, (size_t)count * sizeof *needed);
    needed[count - 1] = true;
    for (int i = count - 1; i > 0; i--) {
        if (!needed[i])
            continue;
        net_premise premises[NONET_BITBOARD_SIZE];
        for (int left = premises_of(board, claims, i, premises); left > 0; left--)
            needed[premises[left - 1].claim] = true;
        if (claims[i].cause == NONET_REFUTED)
            needed[i - 1] = true;
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (needed[i])
            claims[kept++] = claims[i];
    }
    return kept;
}

static nonet_phrase nudge_net(const nonet_board *board, const nonet_step *step)
{
    return nonet_phrase_of("One candidate in %s leads to a contradiction.",
                           nonet_say_houses(board, &step->base).text);
}

/* Such as "r1c2 is 5 and r7c3 is not 4". */
static nonet_phrase say_premises(const nonet_board *board, const nonet_step *step, int index)
{
    net_premise premises[NONET_BITBOARD_SIZE];
    int count = premises_of(board, step->claims, index, premises);
    int claims[NONET_BITBOARD_SIZE];
    int distinct = 0;
    for (int claim = 0; claim < index; claim++) {
        bool used = false;
        for (int i = 0; i < count; i++)
            used = used || premises[i].claim == claim;
        if (used)
            claims[distinct++] = claim;
    }
    nonet_phrase said = {""};
    for (int i = 0; i < distinct; i++)
        nonet_phrase_add_item(&said, nonet_say_claim(board, &step->claims[claims[i]]).text, i,
                              distinct, "and");
    return said;
}

static nonet_phrase explain_net_claim(const nonet_board *board, const nonet_step *step, int index)
{
    const nonet_claim *claim = &step->claims[index];
    nonet_phrase cell = nonet_say_cells(board, claim->cells, "");
    nonet_phrase house = nonet_say_house(board, claim->house);
    nonet_phrase because = say_premises(board, step, index);
    char digit = nonet_symbol(claim->digit);
    switch (claim->cause) {
    case NONET_SUPPOSED:
        return nonet_phrase_of("Suppose%s that %s.", claim->depth > 0 ? " further" : "",
                               nonet_say_claim(board, claim).text);
    case NONET_LAST_IN_CELL:
        return nonet_phrase_of("As %s, %s can only be %c.", because.text, cell.text, digit);
    case NONET_LAST_IN_HOUSE:
        return nonet_phrase_of("As %s, the %c of %s must go in %s.", because.text, digit,
                               house.text, cell.text);
    case NONET_CELL_FAILS:
        return nonet_phrase_of("But as %s, no digit is left for %s.", because.text, cell.text);
    case NONET_HOUSE_FAILS:
        return nonet_phrase_of("But as %s, %s has no place left for %c.", because.text, house.text,
                               digit);
    default:
        return nonet_phrase_of("So drop that further supposition: while %s, %s.",
                               nonet_say_claim(board, &step->claims[0]).text,
                               nonet_say_claim(board, claim).text);
    }
}

static void show(const nonet_claim *claim, nonet_role if_true, nonet_step *view)
{
    if (!is_contradiction(claim))
        nonet_step_highlight(view, claim->holds ? if_true : NONET_TAKEN_FALSE,
                             nonet_first_cell(claim->cells), nonet_bit(claim->digit));
}

static void highlight_net_claim(const nonet_board *board, const nonet_step *step, int index,
                                nonet_step *view)
{
    if (index == step->claim_count)
        index--;
    const nonet_claim *claim = &step->claims[index];
    show(claim, NONET_TAKEN_TRUE, view);
    net_premise premises[NONET_BITBOARD_SIZE];
    for (int left = premises_of(board, step->claims, index, premises); left > 0; left--) {
        net_premise premise = premises[left - 1];
        nonet_step_highlight(view, NONET_TAKEN_FALSE, premise.cell, nonet_bit(premise.digit));
        show(&step->claims[premise.claim], NONET_TAKEN_TRUE, view);
    }
    for (int i = index; i >= 0; i = claim_in_force_before(step->claims, i)) {
        if (step->claims[i].holds)
            show(&step->claims[i], NONET_PATTERN, view);
    }
    if (claim->cause == NONET_LAST_IN_HOUSE || claim->cause == NONET_HOUSE_FAILS)
        nonet_houses_add(&view->base, claim->house);
}

static nonet_phrase explain_net(const nonet_board *board, const nonet_step *step)
{
    return nonet_phrase_of("So the first supposition was wrong: %s.",
                           nonet_say_conclusion(board, step).text);
}

const nonet_engine nonet_forcing_net = {.find = nonet_find_nets,
                                        .nudge = nudge_net,
                                        .explain = explain_net,
                                        .cite = nonet_cite_claims,
                                        .explain_claim = explain_net_claim,
                                        .highlight_claim = highlight_net_claim};
