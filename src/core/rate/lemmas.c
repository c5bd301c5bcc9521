#include "core/rate/lemmas.h"

#include <stdlib.h>
#include <string.h>

#include "core/hint/engines.h"

/* The first to find anything is the one used. */
static const struct {
    nonet_forcing_type from;
    int cost;
    nonet_technique technique;
    bool joins; /* the source before it */
} sources[] = {
    {NONET_WITH_PATTERNS, 200, {.engine = &nonet_intersection, .variant = NONET_POINTING}},
    {NONET_WITH_PATTERNS, 200, {.engine = &nonet_intersection, .variant = NONET_CLAIMING}, true},
    {NONET_WITH_PATTERNS, 200, {.engine = &nonet_hidden_subset, .size = 2}},
    {NONET_WITH_PATTERNS, 200, {.engine = &nonet_naked_subset, .size = 2}},
    {NONET_WITH_PATTERNS, 1500, {.engine = &nonet_fish, .size = 2}},
    {NONET_WITH_CHAINS, 25000, {.engine = &nonet_chain, .variant = NONET_AIC}},
    {NONET_WITH_STATIC,
     2000,
     {.engine = &nonet_forcing, .size = NONET_TRACED, .variant = NONET_STATIC}},
    {NONET_WITH_DYNAMIC,
     2000,
     {.engine = &nonet_forcing, .size = NONET_TRACED, .variant = NONET_DYNAMIC}},
};

typedef struct {
    int candidate;
    int order;
    nonet_lemma lemma;
} finding;

typedef struct {
    nonet_implications *search;
    finding findings[NONET_MAX_CANDIDATES];
    int count, reported;
    int16_t place_of[NONET_MAX_CANDIDATES]; /* among the findings, from 1 */
    int needed_by[NONET_MAX_CANDIDATES];    /* the last step that had it as a premise */
} lemma_search;

/* The step counts on the rule's false members being gone, but for those in `spared`. */
static void add_premises(lemma_search *h, int rule, nonet_cells spared, nonet_set spared_digits)
{
    nonet_implications *s = h->search;
    for (int i = 0; i < s->web->rules[rule].count; i++) {
        int member = s->web->rules[rule].members[i];
        const nonet_candidate *c = &s->web->candidates[member];
        int denial = nonet_statement(member, false);
        if (s->sizes[denial] == NONET_UNREACHED || nonet_holds(spared, c->cell) ||
            nonet_has(spared_digits, c->digit) || h->needed_by[member] == h->reported ||
            s->premise_count == NONET_MAX_PREMISES)
            continue;
        h->needed_by[member] = h->reported;
        s->premises[s->premise_count++] = (uint16_t)denial;
    }
}

static nonet_cells cells_of(const nonet_geometry *geometry, const nonet_houses *houses)
{
    nonet_cells cells = NONET_NO_CELLS;
    for (int i = 0; i < houses->count; i++) {
        for (int slot = 0; slot < geometry->size; slot++)
            cells |= nonet_cell(geometry->cells_of[houses->items[i]][slot]);
    }
    return cells;
}

static void gather_premises(lemma_search *h, const nonet_step *step)
{
    for (const nonet_link *link = step->links; link < step->links + step->link_count; link++) {
        if (link->cause == NONET_LAST_IN_CELL)
            add_premises(h, nonet_first_cell(link->cells), NONET_NO_CELLS, 0);
        else if (link->cause == NONET_LAST_IN_HOUSE)
            add_premises(h, nonet_house_rule(link->house, link->digit), NONET_NO_CELLS, 0);
    }
    if (step->link_count > 0)
        return;
    nonet_cells pattern = nonet_step_cells(step, NONET_PATTERN);
    if (step->technique->engine == &nonet_naked_subset) {
        FOR_EACH_CELL (cell, pattern)
            add_premises(h, cell, NONET_NO_CELLS, step->digits);
        return;
    }
    pattern |= cells_of(&h->search->web->board->geometry, &step->cover);
    for (int i = 0; i < step->base.count; i++) {
        FOR_EACH_BIT (digit, step->digits)
            add_premises(h, nonet_house_rule(step->base.items[i], digit), pattern, 0);
    }
}

/* Keeps the smallest lemma for each candidate. One with no premise owes nothing to the supposition.
 */
static void receive(nonet_step_search *step_search, const nonet_step *step)
{
    lemma_search *h = step_search->context;
    nonet_implications *s = h->search;
    int size = step->statements ? step->statements : step->link_count ? step->link_count + 2 : 0;
    nonet_lemma lemma = {-1, .size = size};
    h->reported++;
    for (const nonet_highlight *highlight = step->highlights;
         highlight < step->highlights + step->highlight_count; highlight++) {
        FOR_EACH_BIT (digit, highlight->role == NONET_ELIMINATE ? highlight->digits : 0) {
            int candidate = nonet_candidate_at(s->web, highlight->cell, digit);
            int16_t *place = &h->place_of[candidate];
            if (*place && h->findings[*place - 1].lemma.size <= size)
                continue;
            if (lemma.first < 0) {
                lemma.first = s->premise_count;
                gather_premises(h, step);
                lemma.end = s->premise_count;
            }
            if (lemma.first == lemma.end)
                return;
            *place = (int16_t)(*place ? *place : ++h->count);
            h->findings[*place - 1] = (finding){candidate, h->reported, lemma};
        }
    }
}

static int smallest_first(const void *left, const void *right)
{
    const finding *a = left;
    const finding *b = right;
    if (a->lemma.size != b->lemma.size)
        return a->lemma.size - b->lemma.size;
    return a->order != b->order ? a->order - b->order : a->candidate - b->candidate;
}

static bool add_lemmas(nonet_implications *s, const nonet_board *board, nonet_forcing_type type,
                       nonet_work_counter *work)
{
    lemma_search h; /* the findings need no zeroing */
    h.search = s;
    h.count = h.reported = 0;
    memset(h.place_of, 0, sizeof h.place_of);
    memset(h.needed_by, 0, sizeof h.needed_by);
    for (int i = 0;
         i < COUNT_OF(sources) && sources[i].from <= type && (h.count == 0 || sources[i].joins);
         i++) {
        nonet_step_search step_search = {
            board,       &sources[i].technique, receive, &h, .largest_proof = NONET_MAX_LINKS,
            .work = work};
        if (nonet_spend(work, sources[i].cost))
            step_search.technique->engine->find(&step_search);
    }
    qsort(h.findings, (size_t)h.count, sizeof *h.findings, smallest_first);
    for (int i = 0; i < h.count && s->lemma_count < COUNT_OF(s->lemmas); i++) {
        s->lemmas[s->lemma_count++] = h.findings[i].lemma;
        nonet_deny_by_lemma(s, h.findings[i].candidate);
    }
    return h.count > 0;
}

void nonet_follow_with_lemmas(nonet_implications *s, nonet_forcing_type type,
                              nonet_work_counter *work)
{
    nonet_board board = *s->web->board;
    for (int shown = 0; s->contradiction == NONET_UNREACHED; nonet_follow(s)) {
        for (; shown < s->tails[false]; shown++) {
            const nonet_candidate *gone = &s->web->candidates[s->queues[false][shown]];
            nonet_board_eliminate(&board, gone->cell, nonet_bit(gone->digit));
        }
        if (!add_lemmas(s, &board, type, work))
            return;
    }
}
