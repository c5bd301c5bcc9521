/* Sudoku Explainer's forcing chains: a contradiction, or something that all cases agree on. Hints
 * do not use them. They are here because a rating counts statements in the order that Explainer
 * meets them. */
#include <stdlib.h>
#include <string.h>

#include "core/hint/patterns/templates.h"
#include "core/rate/implications.h"
#include "core/rate/scale.h"

/* In the scale's order of preference. */
typedef enum {
    FOLLOWS_EITHER_WAY,
    ALL_OF_CELL,
    ALL_OF_HOUSE,
    CONTRADICTION
} proof_kind;

typedef struct {
    int size;
    proof_kind kind;
    int stem; /* the constraint whose members are the cases; else the candidate */
    int order;
    int statement;
} proof;

typedef struct {
    nonet_step_search *step_search;
    nonet_forcing_type type;
    nonet_exact_cover cover;
    nonet_implications search;
    int statement_count;
    int found;
    proof best[NONET_MAX_STATEMENTS];
    uint16_t best_sizes[NONET_MAX_STATEMENTS]; /* the sizes of those, where vectors can scan them */
    uint16_t scratch[NONET_MAX_STATEMENTS];
    uint16_t if_true[]; /* for each candidate, the sizes of what it leads to */
} forcing;

static uint16_t *if_true(forcing *f, int candidate)
{
    return f->if_true + (size_t)candidate * (size_t)f->statement_count;
}

static void keep_if_smaller(forcing *f, int statement, int size, proof_kind kind, int stem)
{
    proof *best = &f->best[statement];
    if (size > f->best_sizes[statement] || (size == best->size && kind >= best->kind))
        return;
    *best = (proof){size, kind, stem, f->found++, statement};
    f->best_sizes[statement] = (uint16_t)size;
}

static void add_sizes(uint16_t *restrict total, const uint16_t *restrict sizes, int count)
{
    for (int i = 0; i < count; i++)
        total[i] = (uint16_t)(total[i] + sizes[i]);
}

static void keep_smaller_totals(forcing *f, proof_kind kind, int stem)
{
    uint16_t any = 0;
    for (int i = 0; i < f->statement_count; i++)
        any |= f->scratch[i] <= f->best_sizes[i];
    for (int i = 0; any && i < f->statement_count; i++) {
        if (f->scratch[i] <= f->best_sizes[i])
            keep_if_smaller(f, i, f->scratch[i], kind, stem);
    }
}

static bool suppose(forcing *f, int statement, uint16_t *sizes)
{
    nonet_suppose(&f->search, statement, sizes);
    if (f->type >= NONET_WITH_PATTERN_LEMMAS)
        nonet_follow_with_lemmas(&f->search, f->step_search);
    if (f->type != NONET_STATIC)
        keep_if_smaller(f, nonet_opposite(statement), f->search.contradiction, CONTRADICTION,
                        nonet_candidate_of(statement));
    return nonet_spend(f->step_search->work, f->search.statements_followed + 20);
}

static int options_in_cell_of(const forcing *f, int candidate)
{
    return f->cover.constraints[f->cover.candidates[candidate].cell].count;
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
        keep_smaller_totals(f, FOLLOWS_EITHER_WAY, candidate);
    }
    return in_time;
}

/* Looks for what all members of a constraint lead to. Each is tried once, at its first member. */
static void try_constraints_of(forcing *f, int candidate)
{
    for (int i = 0; i < NONET_CONSTRAINTS_PER_CANDIDATE &&
                    options_in_cell_of(f, candidate) > (f->type == NONET_STATIC ? 2 : 1);
         i++) {
        int stem = nonet_nth_constraint(&f->cover, candidate, i);
        const nonet_constraint *constraint = &f->cover.constraints[stem];
        if (constraint->members[0] != candidate || constraint->count < 2)
            continue;
        memcpy(f->scratch, if_true(f, candidate), (size_t)f->statement_count * sizeof *f->scratch);
        for (int member = 1; member < constraint->count; member++)
            add_sizes(f->scratch, if_true(f, constraint->members[member]), f->statement_count);
        keep_smaller_totals(f, i == 0 ? ALL_OF_CELL : ALL_OF_HOUSE, stem);
    }
}

static void cite_constraint(nonet_step *step, int constraint)
{
    int index = constraint - NONET_BITBOARD_CELLS;
    if (constraint >= 0 && step->claim_count < NONET_MAX_CLAIMS)
        step->claims[step->claim_count++] =
            index < 0 ? (nonet_claim){nonet_cell_bit(constraint), .cause = NONET_LAST_IN_CELL}
                      : (nonet_claim){.digit = index % NONET_BITBOARD_SIZE + 1,
                                      .house = (uint8_t)(index / NONET_BITBOARD_SIZE),
                                      .cause = NONET_LAST_IN_HOUSE};
}

static void cite_proof_of(forcing *f, int statement, nonet_step *step)
{
    nonet_trace(&f->search, statement);
    for (int candidate = 0; candidate < f->cover.candidate_count; candidate++) {
        if (nonet_was_needed(&f->search, nonet_statement(candidate, true)))
            cite_constraint(step,
                            nonet_constraint_behind(&f->search, nonet_statement(candidate, true)));
    }
}

/* The search kept only the sizes of proofs, so this follows each case again to get its claims. */
static void trace(forcing *f, const proof *p, nonet_step *step)
{
    if (p->kind == CONTRADICTION) {
        nonet_suppose(&f->search, nonet_opposite(p->statement), f->scratch);
        cite_proof_of(f, f->search.clash, step);
        cite_proof_of(f, nonet_opposite(f->search.clash), step);
        return;
    }
    bool of_constraint = p->kind != FOLLOWS_EITHER_WAY;
    cite_constraint(step, of_constraint ? p->stem : -1);
    for (int i = 0; i < (of_constraint ? f->cover.constraints[p->stem].count : 2); i++) {
        nonet_suppose(&f->search,
                      of_constraint
                          ? nonet_statement(f->cover.constraints[p->stem].members[i], true)
                          : nonet_statement(p->stem, i),
                      f->scratch);
        cite_proof_of(f, p->statement, step);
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
        const nonet_candidate *candidate = &f->cover.candidates[nonet_candidate_of(p->statement)];
        nonet_step step;
        nonet_step_start(&step, f->step_search->technique, nonet_bit(candidate->digit));
        step.statements = p->size;
        nonet_step_highlight(&step, NONET_ELIMINATE, candidate->cell,
                             nonet_says_true(p->statement)
                                 ? f->cover.board->candidates[candidate->cell] & ~step.digits
                                 : step.digits);
        if (f->step_search->technique->size == NONET_TRACED &&
            nonet_spend(f->step_search->work, 400))
            trace(f, p, &step);
        nonet_report_step(f->step_search, &step);
    }
}

/* Nishio keeps to one digit, so it can find nothing for one whose places are all in templates. */
static nonet_set digits_to_try(const nonet_step_search *step_search)
{
    nonet_bitboards bits;
    if (step_search->technique->variation != NONET_NISHIO ||
        !nonet_bitboards_init(&bits, step_search->board))
        return nonet_all_digits(NONET_BITBOARD_SIZE);
    nonet_set digits = 0;
    FOR_EACH_BIT (digit, nonet_changed_digits(step_search))
        digits |= nonet_any(nonet_outside_templates(&bits, digit)) ? nonet_bit(digit) : 0;
    return digits;
}

static void find_forcing(nonet_step_search *step_search)
{
    nonet_set digits = digits_to_try(step_search);
    if (!digits)
        return;
    nonet_exact_cover cover;
    bool has_cover = nonet_exact_cover_init(&cover, step_search->board);
    size_t count = (size_t)cover.candidate_count;
    forcing *f = has_cover ? malloc(sizeof *f + 2 * count * count * sizeof *f->if_true) : NULL;
    if (!f) {
        nonet_exact_cover_free(&cover);
        step_search->work->out_of_memory = true;
        return;
    }
    f->step_search = step_search;
    f->type = (nonet_forcing_type)step_search->technique->variation;
    f->statement_count = 2 * (int)count;
    f->found = 0;
    f->cover = cover;
    nonet_implications_init(&f->search, &f->cover, f->type);
    for (int i = 0; i < f->statement_count; i++) {
        f->best[i].size = 0;
        f->best_sizes[i] = (uint16_t)(step_search->largest_proof < NONET_MAX_PROOF_SIZE
                                          ? step_search->largest_proof
                                          : NONET_MAX_PROOF_SIZE);
    }

    bool in_time = true;
    for (int candidate = 0; candidate < f->cover.candidate_count && in_time; candidate++)
        in_time =
            !nonet_has(digits, f->cover.candidates[candidate].digit) || try_candidate(f, candidate);
    for (int candidate = 0;
         candidate < f->cover.candidate_count && in_time && f->type != NONET_NISHIO; candidate++)
        try_constraints_of(f, candidate);
    if (in_time)
        report_all(f);
    free(f);
    nonet_exact_cover_free(&cover);
}

const nonet_engine nonet_explainer_forcing = {.find = find_forcing};
