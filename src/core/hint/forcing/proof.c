#include "core/hint/forcing/proof.h"

#include <string.h>

#include "core/hint/explanation.h"

/* An option that had to go for a link to follow, and the earlier link that removed it. */
typedef struct {
    int cell;
    int digit;
    int link;
} net_premise;

static bool is_contradiction(const nonet_link *link)
{
    return link->cause == NONET_CELL_FAILS || link->cause == NONET_HOUSE_FAILS;
}

/* The last link before `index` that is still in force, or -1. A refuted supposition's are not. */
static int link_in_force_before(const nonet_link *links, int index)
{
    int depth = links[index].depth - (links[index].cause == NONET_SUPPOSED);
    do
        index--;
    while (index >= 0 && links[index].depth > depth);
    return index;
}

static bool removes(const nonet_geometry *geometry, const nonet_link *link, int cell, int digit)
{
    int at = nonet_first_cell(link->cells);
    if (link->digit != digit)
        return link->holds && at == cell;
    return link->holds ? nonet_sees(geometry, at, cell) : at == cell;
}

/* Returns how many there are: none for a supposition or a refutation. */
static int premises_of(const nonet_board *board, const nonet_link *links, int index,
                       net_premise premises[NONET_BITBOARD_SIZE])
{
    const nonet_link *link = &links[index];
    int at = nonet_first_cell(link->cells);
    int count = 0;
    if (link->cause == NONET_LAST_IN_CELL || link->cause == NONET_CELL_FAILS) {
        nonet_set kept = link->holds ? nonet_bit(link->digit) : 0;
        FOR_EACH_BIT (digit, board->candidates[at] & ~kept)
            premises[count++] = (net_premise){at, digit};
    } else if (link->cause == NONET_LAST_IN_HOUSE || link->cause == NONET_HOUSE_FAILS) {
        FOR_EACH_BIT (slot, board->places[link->house][link->digit]) {
            int cell = board->geometry->cells_of[link->house][slot];
            if (cell != at || !link->holds)
                premises[count++] = (net_premise){cell, link->digit};
        }
    }
    /* Of the links that remove a premise, the earliest needs the shortest proof. */
    for (int i = link_in_force_before(links, index); i >= 0; i = link_in_force_before(links, i)) {
        for (int each = 0; each < count; each++) {
            if (removes(board->geometry, &links[i], premises[each].cell, premises[each].digit))
                premises[each].link = i;
        }
    }
    return count;
}

int nonet_trim_proof(const nonet_board *board, nonet_link *links, int count, bool *needed)
{
    memset(needed, 0, (size_t)count * sizeof *needed);
    needed[count - 1] = true;
    for (int i = count - 1; i > 0; i--) {
        if (!needed[i])
            continue;
        net_premise premises[NONET_BITBOARD_SIZE];
        for (int left = premises_of(board, links, i, premises); left > 0; left--)
            needed[premises[left - 1].link] = true;
        if (links[i].cause == NONET_REFUTED)
            needed[i - 1] = true;
    }
    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (needed[i])
            links[kept++] = links[i];
    }
    return kept;
}

static nonet_phrase nudge_net(const nonet_board *board, const nonet_step *step)
{
    return nonet_phrase_of("One candidate in %s leads to a contradiction.",
                           nonet_say_houses(board, &step->base).text);
}

static nonet_phrase claim(const nonet_board *board, const nonet_link *link)
{
    return nonet_say_claim(board, link->cells, link->digit, link->holds);
}

/* Such as "r1c2 is 5 and r7c3 is not 4". */
static nonet_phrase say_premises(const nonet_board *board, const nonet_step *step, int index)
{
    net_premise premises[NONET_BITBOARD_SIZE];
    int count = premises_of(board, step->links, index, premises);
    int links[NONET_BITBOARD_SIZE];
    int distinct = 0;
    for (int link = 0; link < index; link++) {
        bool used = false;
        for (int i = 0; i < count; i++)
            used = used || premises[i].link == link;
        if (used)
            links[distinct++] = link;
    }
    nonet_phrase said = {""};
    for (int i = 0; i < distinct; i++)
        nonet_phrase_add_item(&said, claim(board, &step->links[links[i]]).text, i, distinct, "and");
    return said;
}

static nonet_phrase explain_net_link(const nonet_board *board, const nonet_step *step, int index)
{
    const nonet_link *link = &step->links[index];
    nonet_phrase cell = nonet_say_set(board, link->cells, "");
    nonet_phrase house = nonet_say_house(board, link->house);
    nonet_phrase because = say_premises(board, step, index);
    char digit = nonet_symbol(link->digit);
    switch (link->cause) {
    case NONET_SUPPOSED:
        return nonet_phrase_of("Suppose%s that %s.", link->depth > 0 ? " further" : "",
                               claim(board, link).text);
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
                               claim(board, &step->links[0]).text, claim(board, link).text);
    }
}

static void show(const nonet_link *link, nonet_role if_true, nonet_step *view)
{
    if (!is_contradiction(link))
        nonet_step_highlight(view, link->holds ? if_true : NONET_TAKEN_FALSE,
                             nonet_first_cell(link->cells), nonet_bit(link->digit));
}

static void highlight_net_link(const nonet_board *board, const nonet_step *step, int index,
                               nonet_step *view)
{
    if (index == step->link_count)
        index--;
    const nonet_link *link = &step->links[index];
    show(link, NONET_TAKEN_TRUE, view);
    net_premise premises[NONET_BITBOARD_SIZE];
    for (int left = premises_of(board, step->links, index, premises); left > 0; left--) {
        net_premise premise = premises[left - 1];
        nonet_step_highlight(view, NONET_TAKEN_FALSE, premise.cell, nonet_bit(premise.digit));
        show(&step->links[premise.link], NONET_TAKEN_TRUE, view);
    }
    for (int i = index; i >= 0; i = link_in_force_before(step->links, i)) {
        if (step->links[i].holds)
            show(&step->links[i], NONET_PATTERN, view);
    }
    if (link->cause == NONET_LAST_IN_HOUSE || link->cause == NONET_HOUSE_FAILS)
        nonet_houses_add(&view->base, link->house);
}

static nonet_phrase explain_net(const nonet_board *board, const nonet_step *step)
{
    return nonet_phrase_of("So the first supposition was wrong: %s.",
                           nonet_say_conclusion(board, step).text);
}

const nonet_engine nonet_forcing_net = {.find = nonet_find_nets,
                                        .nudge = nudge_net,
                                        .explain = explain_net,
                                        .explain_link = explain_net_link,
                                        .highlight_link = highlight_net_link};
