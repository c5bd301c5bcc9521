#include "core/rate/forcing.h"

#include <stdlib.h>
#include <string.h>

#include "core/rate/lemmas.h"

/* In the scale's order of preference. */
typedef enum {
    BOTH_CASES,
    ALL_OF_CELL,
    ALL_OF_HOUSE,
    CONTRADICTION
} argument;

typedef struct {
    int size;
    argument kind;
    int stem; /* the rule whose members are the cases; else the candidate */
    int order;
    int statement;
} proof;

typedef struct {
    nonet_step_search *step_search;
    nonet_forcing_type type;
    nonet_web web;
    nonet_implications search;
    int statement_count;
    int found;
    proof best[NONET_MAX_STATEMENTS];
    uint16_t to_beat[NONET_MAX_STATEMENTS]; /* the sizes of those, where vectors can scan them */
    uint16_t scratch[NONET_MAX_STATEMENTS];
    uint16_t if_true[]; /* for each candidate, the sizes of what it leads to */
} forcing;

static uint16_t *if_true(forcing *f, int candidate)
{
    return f->if_true + (size_t)candidate * (size_t)f->statement_count;
}

static void offer(forcing *f, int statement, int size, argument kind, int stem)
{
    proof *best = &f->best[statement];
    if (size > f->to_beat[statement] || (size == best->size && kind >= best->kind))
        return;
    *best = (proof){size, kind, stem, f->found++, statement};
    f->to_beat[statement] = (uint16_t)size;
}

static void add_sizes(uint16_t *restrict total, const uint16_t *restrict sizes, int count)
{
    for (int i = 0; i < count; i++)
        total[i] = (uint16_t)(total[i] + sizes[i]);
}

static void offer_totals(forcing *f, argument kind, int stem)
{
    uint16_t any = 0;
    for (int i = 0; i < f->statement_count; i++)
        any |= f->scratch[i] <= f->to_beat[i];
    for (int i = 0; any && i < f->statement_count; i++) {
        if (f->scratch[i] <= f->to_beat[i])
            offer(f, i, f->scratch[i], kind, stem);
    }
}

static bool suppose(forcing *f, int statement, uint16_t *sizes)
{
    nonet_suppose(&f->search, statement, sizes);
    if (f->type >= NONET_WITH_PATTERNS)
        nonet_follow_with_lemmas(&f->search, f->type, f->step_search->work);
    if (f->type != NONET_STATIC)
        offer(f, nonet_opposite(statement), f->search.contradiction, CONTRADICTION,
              nonet_subject(statement));
    return nonet_spend(f->step_search->work, f->search.followed + 20);
}

static int options_in_cell_of(const forcing *f, int candidate)
{
    return f->web.rules[f->web.candidates[candidate].cell].count;
}

static bool try_candidate(forcing *f, int candidate)
{
    if (!suppose(f, nonet_statement(candidate, true), if_true(f, candidate)))
        return false;
    if (f->type == NONET_STATIC || options_in_cell_of(f, candidate) < 2)
        return true;
    bool in_time = suppose(f, nonet_statement(candidate, false), f->scratch);
    if (f->type != NONET_NISHIO && options_in_cell_of(f, candidate) > 2) {
        add_sizes(f->scratch, if_true(f, candidate), f->statement_count);
        offer_totals(f, BOTH_CASES, candidate);
    }
    return in_time;
}

/* Each rule is tried once, at its first member. */
static void try_rules_of(forcing *f, int candidate)
{
    for (int i = 0; i < NONET_RULES_EACH &&
                    options_in_cell_of(f, candidate) > (f->type == NONET_STATIC ? 2 : 1);
         i++) {
        int stem = f->web.candidates[candidate].rules[i];
        const nonet_rule *rule = &f->web.rules[stem];
        if (rule->members[0] != candidate || rule->count < 2)
            continue;
        memcpy(f->scratch, if_true(f, candidate), (size_t)f->statement_count * sizeof *f->scratch);
        for (int member = 1; member < rule->count; member++)
            add_sizes(f->scratch, if_true(f, rule->members[member]), f->statement_count);
        offer_totals(f, i == 0 ? ALL_OF_CELL : ALL_OF_HOUSE, stem);
    }
}

static void link_rule(nonet_step *step, int rule)
{
    int index = rule - NONET_BITBOARD_CELLS;
    if (rule >= 0 && step->link_count < NONET_MAX_LINKS)
        step->links[step->link_count++] =
            index < 0 ? (nonet_link){nonet_cell(rule), .cause = NONET_LAST_IN_CELL}
                      : (nonet_link){.digit = index % NONET_BITBOARD_SIZE + 1,
                                     .house = (uint8_t)(index / NONET_BITBOARD_SIZE),
                                     .cause = NONET_LAST_IN_HOUSE};
}

static void link_proof_of(forcing *f, int statement, nonet_step *step)
{
    nonet_trace(&f->search, statement);
    for (int candidate = 0; candidate < f->web.count; candidate++) {
        if (nonet_was_needed(&f->search, nonet_statement(candidate, true)))
            link_rule(step, nonet_rule_behind(&f->search, nonet_statement(candidate, true)));
    }
}

/* Only sizes were kept, so each case is followed again. */
static void trace(forcing *f, const proof *p, nonet_step *step)
{
    if (p->kind == CONTRADICTION) {
        nonet_suppose(&f->search, nonet_opposite(p->statement), f->scratch);
        link_proof_of(f, f->search.clash, step);
        link_proof_of(f, nonet_opposite(f->search.clash), step);
        return;
    }
    bool of_rule = p->kind != BOTH_CASES;
    link_rule(step, of_rule ? p->stem : -1);
    for (int i = 0; i < (of_rule ? f->web.rules[p->stem].count : 2); i++) {
        nonet_suppose(&f->search,
                      of_rule ? nonet_statement(f->web.rules[p->stem].members[i], true)
                              : nonet_statement(p->stem, i),
                      f->scratch);
        link_proof_of(f, p->statement, step);
    }
}

static int smallest_first(const void *left, const void *right)
{
    const proof *a = left;
    const proof *b = right;
    return a->size != b->size   ? a->size - b->size
           : a->kind != b->kind ? (int)a->kind - (int)b->kind
                                : a->order - b->order;
}

static void report_all(forcing *f)
{
    int count = 0;
    for (int i = 0; i < f->statement_count; i++) {
        if (f->best[i].size > 0)
            f->best[count++] = f->best[i];
    }
    qsort(f->best, (size_t)count, sizeof *f->best, smallest_first);
    for (const proof *p = f->best; p < f->best + count && p->size <= f->step_search->largest_proof;
         p++) {
        const nonet_candidate *subject = &f->web.candidates[nonet_subject(p->statement)];
        nonet_step step;
        nonet_step_start(&step, f->step_search->technique, nonet_bit(subject->digit));
        step.statements = p->size;
        nonet_step_highlight(&step, NONET_ELIMINATE, subject->cell,
                             nonet_affirms(p->statement)
                                 ? f->web.board->candidates[subject->cell] & ~step.digits
                                 : step.digits);
        if (f->step_search->technique->size == NONET_TRACED &&
            nonet_spend(f->step_search->work, 400))
            trace(f, p, &step);
        nonet_report_step(f->step_search, &step);
    }
}

static void find_forcing(nonet_step_search *step_search)
{
    size_t count = 0;
    for (int cell = 0; cell < NONET_BITBOARD_CELLS; cell++)
        count += (size_t)nonet_count(step_search->board->candidates[cell]);
    forcing *f = malloc(sizeof *f + 2 * count * count * sizeof *f->if_true);
    if (!f) {
        step_search->work->out_of_memory = true;
        return;
    }
    f->step_search = step_search;
    f->type = (nonet_forcing_type)step_search->technique->variant;
    f->statement_count = 2 * (int)count;
    f->found = 0;
    nonet_web_init(&f->web, step_search->board);
    nonet_implications_init(&f->search, &f->web, f->type != NONET_STATIC, f->type == NONET_NISHIO);
    for (int i = 0; i < f->statement_count; i++) {
        f->best[i].size = 0;
        f->to_beat[i] =
            (uint16_t)(step_search->largest_proof < NONET_LARGEST_SIZE ? step_search->largest_proof
                                                                       : NONET_LARGEST_SIZE);
    }

    bool in_time = true;
    for (int candidate = 0; candidate < f->web.count && in_time; candidate++)
        in_time = try_candidate(f, candidate);
    for (int candidate = 0; candidate < f->web.count && in_time && f->type != NONET_NISHIO;
         candidate++)
        try_rules_of(f, candidate);
    if (in_time)
        report_all(f);
    free(f);
}

const nonet_engine nonet_forcing = {find_forcing};
