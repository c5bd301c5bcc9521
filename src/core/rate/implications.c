#include "core/rate/implications.h"

#include <stdlib.h>
#include <string.h>

enum {
    SUPPOSED = UINT16_MAX,
    FIRST_LEMMA = NONET_MAX_STATEMENTS,
    /* A constraint's state is its members left times ONE_MEMBER, plus the XOR of their numbers.
     * With one left, the low bits are its number. */
    ONE_MEMBER = 1 << 10,
};

/* A rival in the candidate's row or column may have been met already, in its box. */
static void list_denials(nonet_implications *s)
{
    const nonet_exact_cover *cover = s->cover;
    int listed_for[NONET_MAX_CANDIDATES];
    memset(listed_for, -1, (size_t)cover->candidate_count * sizeof *listed_for);
    int count = 0;
    for (int candidate = 0; candidate < cover->candidate_count; candidate++) {
        s->first_denial[candidate] = count;
        listed_for[candidate] = candidate;
        for (int i = s->first_constraint; i < NONET_CONSTRAINTS_PER_CANDIDATE; i++) {
            s->constraints_of[candidate][i] = (uint16_t)nonet_nth_constraint(cover, candidate, i);
            const nonet_constraint *constraint =
                &cover->constraints[s->constraints_of[candidate][i]];
            for (int j = 0; j < constraint->count; j++) {
                int rival = constraint->members[j];
                s->denials[count] = (uint16_t)nonet_statement(rival, false);
                count += listed_for[rival] != candidate;
                listed_for[rival] = candidate;
            }
        }
    }
    s->first_denial[cover->candidate_count] = count;
}

void nonet_implications_init(nonet_implications *s, const nonet_exact_cover *cover,
                             nonet_forcing_type type)
{
    s->cover = cover;
    s->is_dynamic = type != NONET_STATIC;
    s->first_constraint = type == NONET_NISHIO;
    list_denials(s);
    s->trace_stamp = 0;
    memset(s->visited, 0, sizeof s->visited);
    for (int constraint = 0; constraint < NONET_MAX_CONSTRAINTS; constraint++) {
        s->initial_constraints[constraint] =
            (uint16_t)(cover->constraints[constraint].count * ONE_MEMBER);
        for (int i = 0; i < cover->constraints[constraint].count; i++)
            s->initial_constraints[constraint] ^= cover->constraints[constraint].members[i];
    }
}

/* Counts the statements in the proof of a statement or lemma that this trace has not
 * yet counted. */
static int count_unseen(nonet_implications *s, int item)
{
    int count = 0;
    while (item != SUPPOSED && s->visited[item] != s->trace_stamp) {
        s->visited[item] = s->trace_stamp;
        if (item >= FIRST_LEMMA) {
            const nonet_lemma *lemma = &s->lemmas[item - FIRST_LEMMA];
            for (int i = lemma->first; i < lemma->end; i++)
                count += count_unseen(s, s->premises[i]);
            return count + lemma->size;
        }
        count++;
        int cause = s->causes[item];
        if (nonet_says_true(item) && cause != SUPPOSED) {
            const nonet_constraint *constraint = &s->cover->constraints[cause];
            cause = SUPPOSED;
            for (int i = 0; i < constraint->count; i++) {
                if (constraint->members[i] == nonet_candidate_of(item))
                    continue;
                count += cause == SUPPOSED ? 0 : count_unseen(s, cause);
                cause = nonet_statement(constraint->members[i], false);
            }
        }
        item = cause;
    }
    return count;
}

int nonet_trace(nonet_implications *s, int statement)
{
    s->trace_stamp++;
    return count_unseen(s, statement);
}

int nonet_constraint_behind(const nonet_implications *s, int statement)
{
    return nonet_says_true(statement) && s->causes[statement] != SUPPOSED ? s->causes[statement]
                                                                          : -1;
}

/* `size` is 0 if it has several causes, whose proofs may overlap. Returns false at
 * a contradiction. */
static inline bool conclude(nonet_implications *s, int statement, int cause, int size)
{
    s->causes[statement] = (uint16_t)cause;
    size = size ? size : nonet_trace(s, statement);
    size = size < NONET_MAX_PROOF_SIZE ? size : NONET_MAX_PROOF_SIZE;
    int other_half = s->sizes[nonet_opposite(statement)];
    if (other_half != NONET_UNREACHED) {
        s->contradiction =
            size + other_half < NONET_MAX_PROOF_SIZE ? size + other_half : NONET_MAX_PROOF_SIZE;
        s->clash = statement;
        return false;
    }
    s->sizes[statement] = (uint16_t)size;
    bool holds = nonet_says_true(statement);
    s->queues[holds][s->tails[holds]++] = (uint16_t)nonet_candidate_of(statement);
    return true;
}

/* Most of the rater's time goes here and in follow_false. Whether a statement is new cannot be
 * predicted, so both work that out without a branch. */
static bool follow_true(nonet_implications *s, int candidate)
{
    int from = nonet_statement(candidate, true);
    int size = s->sizes[from] + (s->sizes[from] < NONET_MAX_PROOF_SIZE);
    int tail = s->tails[false];
    int i = s->first_denial[candidate];
    int end = s->first_denial[candidate + 1];
    for (; i < end && s->sizes[nonet_opposite(s->denials[i])] == NONET_UNREACHED; i++) {
        int denial = s->denials[i];
        int is_new = s->sizes[denial] == NONET_UNREACHED;
        s->sizes[denial] = (uint16_t)(s->sizes[denial] + is_new * (size - NONET_UNREACHED));
        s->causes[denial] = (uint16_t)(s->causes[denial] + is_new * (from - s->causes[denial]));
        s->queues[false][tail] = (uint16_t)nonet_candidate_of(denial);
        tail += is_new;
    }
    s->tails[false] = tail;
    return i == end || conclude(s, s->denials[i], from, size);
}

static bool follow_false(nonet_implications *s, int candidate)
{
    int lasts[NONET_CONSTRAINTS_PER_CANDIDATE];
    nonet_set forcing = 0;
    for (int i = s->first_constraint; i < NONET_CONSTRAINTS_PER_CANDIDATE; i++) {
        int constraint = s->constraints_of[candidate][i];
        int left = (s->constraints[constraint] ^ candidate) - ONE_MEMBER;
        if (s->is_dynamic)
            s->constraints[constraint] = (uint16_t)left;
        int has_one = (unsigned)left / ONE_MEMBER == 1;
        lasts[i] = nonet_statement(left & (ONE_MEMBER - 1) & -has_one, true);
        forcing |= (nonet_set)(has_one & (s->sizes[lasts[i]] == NONET_UNREACHED)) << i;
    }
    FOR_EACH_BIT (i, forcing) {
        int constraint = s->constraints_of[candidate][i];
        int size = s->initial_constraints[constraint] / ONE_MEMBER == 2
                       ? s->sizes[nonet_statement(candidate, false)] + 1
                       : 0;
        if (s->sizes[lasts[i]] == NONET_UNREACHED && !conclude(s, lasts[i], constraint, size))
            return false;
    }
    return true;
}

static void follow_queues(nonet_implications *s)
{
    for (bool goes_on = s->contradiction == NONET_UNREACHED; goes_on; s->statements_followed++) {
        if (s->heads[true] < s->tails[true])
            goes_on = follow_true(s, s->queues[true][s->heads[true]++]);
        else
            goes_on = s->heads[false] < s->tails[false] &&
                      follow_false(s, s->queues[false][s->heads[false]++]);
    }
}

void nonet_suppose(nonet_implications *s, int statement, uint16_t *sizes)
{
    s->sizes = memset(sizes, NONET_UNREACHED & 0xFF,
                      2 * (size_t)s->cover->candidate_count * sizeof *sizes);
    memcpy(s->constraints, s->initial_constraints, sizeof s->constraints);
    s->heads[0] = s->heads[1] = s->tails[0] = s->tails[1] = 0;
    s->lemma_count = s->premise_count = s->statements_followed = 0;
    s->contradiction = NONET_UNREACHED;
    conclude(s, statement, SUPPOSED, 1);
    follow_queues(s);
}

/* Makes a candidate false by the last lemma. Call follow_queues afterwards. */
static void deny_by_lemma(nonet_implications *s, int candidate)
{
    int denial = nonet_statement(candidate, false);
    if (s->contradiction == NONET_UNREACHED && s->sizes[denial] == NONET_UNREACHED)
        conclude(s, denial, FIRST_LEMMA + s->lemma_count - 1, 0);
}

/* ---- Lemmas ---- */

/* Rows are tried in order until one finds a lemma. No engine means the calling forcing engine. */
// clang-format off
static const struct {
    nonet_forcing_type from; /* the weakest kind of chain that may use it */
    int cost;
    nonet_technique technique;
    bool with_previous; /* it is tried even if the row before found something */
} lemma_techniques[] = {
    {NONET_WITH_PATTERN_LEMMAS, 200, {.engine = &nonet_intersection, .variation = NONET_POINTING}},
    {NONET_WITH_PATTERN_LEMMAS, 200, {.engine = &nonet_intersection, .variation = NONET_CLAIMING},
     .with_previous = true},
    {NONET_WITH_PATTERN_LEMMAS, 200, {.engine = &nonet_hidden_subset, .size = 2}},
    {NONET_WITH_PATTERN_LEMMAS, 200, {.engine = &nonet_naked_subset, .size = 2}},
    {NONET_WITH_PATTERN_LEMMAS, 1500, {.engine = &nonet_fish, .size = 2}},
    {NONET_WITH_CHAIN_LEMMAS, 25000, {.engine = &nonet_chain,
     .chain = {.kinds = NONET_UNGROUPED, .least = 2, .weak_in_cells = true,
               .concludes = NONET_ENDS_OF_ANY_DIGITS}}},
    {NONET_WITH_STATIC_LEMMAS, 2000, {.size = NONET_TRACED, .variation = NONET_STATIC}},
    {NONET_WITH_DYNAMIC_LEMMAS, 2000, {.size = NONET_TRACED, .variation = NONET_DYNAMIC}},
};
// clang-format on

typedef struct {
    int candidate;
    int order;
    nonet_lemma lemma;
} finding;

typedef struct {
    nonet_implications *search;
    finding findings[NONET_MAX_CANDIDATES];
    int count, step_serial;
    int16_t index_of[NONET_MAX_CANDIDATES]; /* among the findings, from 1 */
    int needed_by[NONET_MAX_CANDIDATES];    /* the last step that had it as a premise */
} lemma_search;

/* Adds the constraint's false members as premises, except those in the spared cells or digits. */
static void add_premises(lemma_search *found, int constraint, nonet_cells spared,
                         nonet_set spared_digits)
{
    nonet_implications *s = found->search;
    for (int i = 0; i < s->cover->constraints[constraint].count; i++) {
        int member = s->cover->constraints[constraint].members[i];
        const nonet_candidate *c = &s->cover->candidates[member];
        int denial = nonet_statement(member, false);
        if (s->sizes[denial] == NONET_UNREACHED || nonet_cells_has(spared, c->cell) ||
            nonet_has(spared_digits, c->digit) || found->needed_by[member] == found->step_serial ||
            s->premise_count == NONET_MAX_PREMISES)
            continue;
        found->needed_by[member] = found->step_serial;
        s->premises[s->premise_count++] = (uint16_t)denial;
    }
}

static nonet_cells cells_of(const nonet_geometry *geometry, const nonet_houses *houses)
{
    nonet_cells cells = NONET_NO_CELLS;
    for (int i = 0; i < houses->count; i++) {
        for (int slot = 0; slot < geometry->digit_count; slot++)
            cells |= nonet_cell_bit(geometry->cells_of[houses->items[i]][slot]);
    }
    return cells;
}

static void gather_premises(lemma_search *found, const nonet_step *step)
{
    const nonet_geometry *geometry = found->search->cover->board->geometry;
    for (const nonet_claim *claim = step->claims; claim < step->claims + step->claim_count;
         claim++) {
        if (claim->cause == NONET_LAST_IN_CELL)
            add_premises(found, nonet_first_cell(claim->cells), NONET_NO_CELLS, 0);
        else if (claim->cause == NONET_LAST_IN_HOUSE)
            add_premises(found, nonet_house_constraint(geometry, claim->house, claim->digit),
                         NONET_NO_CELLS, 0);
    }
    if (step->claim_count > 0)
        return;
    nonet_cells pattern = nonet_step_cells(step, NONET_PATTERN);
    if (step->technique->engine == &nonet_naked_subset) {
        FOR_EACH_CELL (cell, pattern)
            add_premises(found, cell, NONET_NO_CELLS, step->digits);
        return;
    }
    pattern |= cells_of(geometry, &step->cover);
    for (int i = 0; i < step->base.count; i++) {
        FOR_EACH_BIT (digit, step->digits)
            add_premises(found, nonet_house_constraint(geometry, step->base.items[i], digit),
                         pattern, 0);
    }
}

/* Keeps the smallest lemma for each candidate. A step with no premise does not depend on the
 * supposition, and is skipped.
 */
static void receive(nonet_step_search *step_search, const nonet_step *step)
{
    lemma_search *found = step_search->context;
    nonet_implications *s = found->search;
    int size = step->statements ? step->statements : step->claim_count ? step->claim_count + 2 : 0;
    nonet_lemma lemma = {-1, .size = size};
    found->step_serial++;
    for (const nonet_highlight *highlight = step->highlights;
         highlight < step->highlights + step->highlight_count; highlight++) {
        if (highlight->role != NONET_ELIMINATE)
            continue;
        FOR_EACH_BIT (digit, highlight->digits) {
            int candidate = nonet_candidate_at(s->cover, highlight->cell, digit);
            int16_t *index = &found->index_of[candidate];
            if (*index && found->findings[*index - 1].lemma.size <= size)
                continue;
            if (lemma.first < 0) {
                lemma.first = s->premise_count;
                gather_premises(found, step);
                lemma.end = s->premise_count;
            }
            if (lemma.first == lemma.end)
                return;
            *index = (int16_t)(*index ? *index : ++found->count);
            found->findings[*index - 1] = (finding){candidate, found->step_serial, lemma};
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

static bool add_lemmas(nonet_implications *s, const nonet_board *board,
                       const nonet_step_search *outer)
{
    nonet_forcing_type type = (nonet_forcing_type)outer->technique->variation;
    lemma_search found; /* the findings need no zeroing */
    found.search = s;
    found.count = found.step_serial = 0;
    memset(found.index_of, 0, sizeof found.index_of);
    memset(found.needed_by, 0, sizeof found.needed_by);
    for (int i = 0; i < COUNT_OF(lemma_techniques) && lemma_techniques[i].from <= type &&
                    (found.count == 0 || lemma_techniques[i].with_previous);
         i++) {
        nonet_technique technique = lemma_techniques[i].technique;
        if (!technique.engine)
            technique.engine = outer->technique->engine;
        if (nonet_spend(outer->work, lemma_techniques[i].cost))
            nonet_find_steps(&(nonet_step_search){.board = board,
                                                  .technique = &technique,
                                                  .receive = receive,
                                                  .context = &found,
                                                  .largest_proof = NONET_MAX_CLAIMS,
                                                  .work = outer->work});
    }
    qsort(found.findings, (size_t)found.count, sizeof *found.findings, smallest_first);
    for (int i = 0; i < found.count && s->lemma_count < COUNT_OF(s->lemmas); i++) {
        s->lemmas[s->lemma_count++] = found.findings[i].lemma;
        deny_by_lemma(s, found.findings[i].candidate);
    }
    return found.count > 0;
}

void nonet_follow_with_lemmas(nonet_implications *s, const nonet_step_search *outer)
{
    nonet_board board = *s->cover->board;
    for (int applied_count = 0; s->contradiction == NONET_UNREACHED; follow_queues(s)) {
        for (; applied_count < s->tails[false]; applied_count++) {
            const nonet_candidate *gone = &s->cover->candidates[s->queues[false][applied_count]];
            nonet_board_eliminate(&board, gone->cell, nonet_bit(gone->digit));
        }
        if (!add_lemmas(s, &board, outer))
            return;
    }
}
