/* Nets in words and on the board. */
#include "core/hint/forcing/proof.h"
#include "core/hint/sums/areas.h"

static nonet_phrase nudge_net(const nonet_board *board, const nonet_step *step)
{
    return nonet_phrase_of("One candidate in %s leads to a contradiction.",
                           nonet_say_houses(board, &step->base).text);
}

/* Such as "r1c2 is 5 and r7c3 is not 4". */
static nonet_phrase say_premises(const nonet_board *board, const nonet_net_sums *sums,
                                 const nonet_step *step, int index)
{
    nonet_premises premises;
    nonet_premises_of(board, sums, step->claims, index, &premises);
    nonet_set used[NONET_MAX_CLAIMS] = {0};
    int count = 0;
    for (const nonet_premise *p = premises.items; p < premises.items + premises.count; p++) {
        count += !used[p->claim];
        used[p->claim] |= nonet_bit(p->digit);
    }
    nonet_phrase said = {""};
    for (int i = 0, listed = 0; listed < count; i++) {
        const nonet_claim *claim = &step->claims[i];
        if (!used[i])
            continue;
        nonet_phrase item =
            claim->holds
                ? nonet_say_claim(board, claim)
                : nonet_phrase_of("%s is not %s", nonet_say_cells(board, claim->cells, "").text,
                                  nonet_digit_list(used[i], "or").text);
        nonet_phrase_add_item(&said, item.text, listed++, count, "and");
    }
    return said;
}

/* A sum from the rule of 45 is worked out where it is first used. */
static nonet_phrase explain_by_sum(const nonet_board *board, const nonet_net_sums *sums,
                                   const nonet_step *step, int index)
{
    const nonet_claim *claim = &step->claims[index];
    const nonet_sum_source *source = &sums->items[claim->sum];
    bool is_new = source->rule < 0;
    for (int i = 0; i < index; i++)
        is_new &= !nonet_is_by_sum(step->claims[i].cause) || step->claims[i].sum != claim->sum;
    nonet_phrase said = {""};
    if (is_new)
        nonet_phrase_add(&said, "%s ", nonet_say_area_sum(board, &source->base, &source->sum).text);

    nonet_phrase because = say_premises(board, sums, step, index);
    nonet_phrase name = nonet_say_net_sum(board, source);
    nonet_phrase cell = nonet_say_cells(board, claim->cells, "");
    if (because.text[0])
        nonet_phrase_add(&said, "%s %s, %s ", claim->cause == NONET_SUM_FAILS ? "But as" : "As",
                         because.text, name.text);
    else
        nonet_phrase_add(&said, "In any case %s ", name.text);
    if (claim->cause == NONET_SUM_FAILS)
        nonet_phrase_add(&said, "cannot be made.");
    else
        nonet_phrase_add(&said, "%s %s in %s.", claim->holds ? "needs" : "cannot be made with",
                         nonet_digit_list(claim->digits, "or").text, cell.text);
    return said;
}

static nonet_phrase explain_net_claim(const nonet_board *board, const nonet_step *step, int index)
{
    const nonet_claim *claim = &step->claims[index];
    nonet_net_sums sums;
    if (nonet_is_by_sum(claim->cause)) {
        nonet_net_sums_init(&sums, board);
        return explain_by_sum(board, &sums, step, index);
    }
    sums.count = 0;
    nonet_phrase cell = nonet_say_cells(board, claim->cells, "");
    nonet_phrase house = nonet_say_house(board, claim->house);
    nonet_phrase because = say_premises(board, &sums, step, index);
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
    if (!nonet_is_contradiction(claim->cause))
        nonet_step_highlight(view, claim->holds ? if_true : NONET_TAKEN_FALSE,
                             nonet_first_cell(claim->cells),
                             nonet_bit(claim->digit) | claim->digits);
}

static void highlight_net_claim(const nonet_board *board, const nonet_step *step, int index,
                                nonet_step *view)
{
    if (index == step->claim_count)
        index--;
    const nonet_claim *claim = &step->claims[index];
    show(claim, NONET_TAKEN_TRUE, view);
    nonet_net_sums sums;
    nonet_net_sums_init(&sums, board);
    nonet_premises premises;
    nonet_premises_of(board, &sums, step->claims, index, &premises);
    if (nonet_is_by_sum(claim->cause)) {
        view->rule = sums.items[claim->sum].rule;
        view->base = sums.items[claim->sum].base;
    }
    for (int left = premises.count; left > 0; left--) {
        nonet_premise premise = premises.items[left - 1];
        nonet_step_highlight(view, NONET_TAKEN_FALSE, premise.cell, nonet_bit(premise.digit));
        show(&step->claims[premise.claim], NONET_TAKEN_TRUE, view);
    }
    for (int i = index; i >= 0; i = nonet_claim_in_force_before(step->claims, i)) {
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

static void cite_net(const nonet_board *board, const nonet_step *step, nonet_facts *facts)
{
    nonet_cite_claims(board, step, facts);
    nonet_net_sums sums;
    nonet_net_sums_init(&sums, board);
    for (const nonet_claim *claim = step->claims; claim < step->claims + step->claim_count;
         claim++) {
        const nonet_open_sum *sum = &sums.items[claim->sum].sum;
        for (int i = 0; nonet_is_by_sum(claim->cause) && i < sum->count; i++)
            nonet_cite_cell(facts, sum->cells[i]);
    }
}

const nonet_engine nonet_forcing_net = {.find = nonet_find_nets,
                                        .nudge = nudge_net,
                                        .explain = explain_net,
                                        .cite = cite_net,
                                        .explain_claim = explain_net_claim,
                                        .highlight_claim = highlight_net_claim};
