#include "core/rate/implications.h"

#include <string.h>

enum {
    SUPPOSED = UINT16_MAX,
    FIRST_LEMMA = NONET_MAX_STATEMENTS,
    /* A constraint's state is its number of members left, above the exclusive or of their numbers.
     * When one is left, that is its number. */
    ONE_MEMBER = 1 << 10,
};

void nonet_implications_init(nonet_implications *s, const nonet_exact_cover *cover,
                             nonet_forcing_type type)
{
    s->cover = cover;
    s->is_dynamic = type != NONET_STATIC;
    s->keeps_to_digit = type == NONET_NISHIO;
    s->visit = 0;
    memset(s->visited, 0, sizeof s->visited);
    for (int constraint = 0; constraint < NONET_MAX_CONSTRAINTS; constraint++) {
        s->fresh_constraints[constraint] =
            (uint16_t)(cover->constraints[constraint].count * ONE_MEMBER);
        for (int i = 0; i < cover->constraints[constraint].count; i++)
            s->fresh_constraints[constraint] ^= cover->constraints[constraint].members[i];
    }
}

/* How many of what a statement or lemma rests on, itself included, this visit has not yet seen. */
static int count_unseen(nonet_implications *s, int item)
{
    int count = 0;
    while (item != SUPPOSED && s->visited[item] != s->visit) {
        s->visited[item] = s->visit;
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
    s->visit++;
    return count_unseen(s, statement);
}

int nonet_constraint_behind(const nonet_implications *s, int statement)
{
    return nonet_says_true(statement) && s->causes[statement] != SUPPOSED ? s->causes[statement]
                                                                          : -1;
}

/* `size` is 0 if it has several causes, whose proofs may overlap. Returns false at a contradiction.
 */
static inline bool conclude(nonet_implications *s, int statement, int cause, int size)
{
    s->causes[statement] = (uint16_t)cause;
    size = size ? size : nonet_trace(s, statement);
    size = size < NONET_LARGEST_SIZE ? size : NONET_LARGEST_SIZE;
    int other_half = s->sizes[nonet_opposite(statement)];
    if (other_half != NONET_UNREACHED) {
        s->contradiction =
            size + other_half < NONET_LARGEST_SIZE ? size + other_half : NONET_LARGEST_SIZE;
        s->clash = statement;
        return false;
    }
    s->sizes[statement] = (uint16_t)size;
    bool holds = nonet_says_true(statement);
    s->queues[holds][s->tails[holds]++] = (uint16_t)nonet_candidate_of(statement);
    return true;
}

static bool follow_true(nonet_implications *s, int candidate)
{
    int from = nonet_statement(candidate, true);
    int size = s->sizes[from] + 1;
    for (int i = s->keeps_to_digit; i < NONET_CONSTRAINTS_EACH; i++) {
        const nonet_constraint *constraint =
            &s->cover->constraints[nonet_nth_constraint(s->cover, candidate, i)];
        for (const uint16_t *rival = constraint->members;
             rival < constraint->members + constraint->count; rival++) {
            int denial = nonet_statement(*rival, false);
            if (s->sizes[denial] == NONET_UNREACHED && *rival != candidate &&
                !conclude(s, denial, from, size))
                return false;
        }
    }
    return true;
}

static bool follow_false(nonet_implications *s, int candidate)
{
    for (int i = s->keeps_to_digit; i < NONET_CONSTRAINTS_EACH; i++) {
        int constraint = nonet_nth_constraint(s->cover, candidate, i);
        int left = (s->constraints[constraint] ^ candidate) - ONE_MEMBER;
        if (s->is_dynamic)
            s->constraints[constraint] = (uint16_t)left;
        int last = nonet_statement(left % ONE_MEMBER, true);
        if (left / ONE_MEMBER != 1 || s->sizes[last] != NONET_UNREACHED)
            continue;
        int size = s->cover->constraints[constraint].count == 2
                       ? s->sizes[nonet_statement(candidate, false)] + 1
                       : 0;
        if (!conclude(s, last, constraint, size))
            return false;
    }
    return true;
}

void nonet_follow(nonet_implications *s)
{
    for (bool goes_on = s->contradiction == NONET_UNREACHED; goes_on; s->followed++) {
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
    memcpy(s->constraints, s->fresh_constraints, sizeof s->constraints);
    s->heads[0] = s->heads[1] = s->tails[0] = s->tails[1] = 0;
    s->lemma_count = s->premise_count = s->followed = 0;
    s->contradiction = NONET_UNREACHED;
    conclude(s, statement, SUPPOSED, 1);
    nonet_follow(s);
}

void nonet_deny_by_lemma(nonet_implications *s, int candidate)
{
    int denial = nonet_statement(candidate, false);
    if (s->contradiction == NONET_UNREACHED && s->sizes[denial] == NONET_UNREACHED)
        conclude(s, denial, FIRST_LEMMA + s->lemma_count - 1, 0);
}
