#include "core/rate/implications.h"

#include <string.h>

enum {
    SUPPOSED = UINT16_MAX,
    FIRST_LEMMA = NONET_MAX_STATEMENTS,
    /* A rule's state is its number of members left, above the exclusive or of their numbers. When
     * one is left, that is its number. */
    ONE_MEMBER = 1 << 10,
};

void nonet_implications_init(nonet_implications *s, const nonet_web *web, bool is_dynamic,
                             bool keeps_to_digit)
{
    s->web = web;
    s->is_dynamic = is_dynamic;
    s->keeps_to_digit = keeps_to_digit;
    s->visit = 0;
    memset(s->visited, 0, sizeof s->visited);
    for (int rule = 0; rule < NONET_RULE_COUNT; rule++) {
        s->fresh_rules[rule] = (uint16_t)(web->rules[rule].count * ONE_MEMBER);
        for (int i = 0; i < web->rules[rule].count; i++)
            s->fresh_rules[rule] ^= web->rules[rule].members[i];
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
        if (nonet_affirms(item) && cause != SUPPOSED) {
            const nonet_rule *rule = &s->web->rules[cause];
            cause = SUPPOSED;
            for (int i = 0; i < rule->count; i++) {
                if (rule->members[i] == nonet_subject(item))
                    continue;
                count += cause == SUPPOSED ? 0 : count_unseen(s, cause);
                cause = nonet_statement(rule->members[i], false);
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

int nonet_rule_behind(const nonet_implications *s, int statement)
{
    return nonet_affirms(statement) && s->causes[statement] != SUPPOSED ? s->causes[statement] : -1;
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
    bool holds = nonet_affirms(statement);
    s->queues[holds][s->tails[holds]++] = (uint16_t)nonet_subject(statement);
    return true;
}

static bool follow_true(nonet_implications *s, int candidate)
{
    int from = nonet_statement(candidate, true);
    int size = s->sizes[from] + 1;
    for (int i = s->keeps_to_digit; i < NONET_RULES_EACH; i++) {
        const nonet_rule *rule = &s->web->rules[s->web->candidates[candidate].rules[i]];
        for (const uint16_t *rival = rule->members; rival < rule->members + rule->count; rival++) {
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
    for (int i = s->keeps_to_digit; i < NONET_RULES_EACH; i++) {
        int rule = s->web->candidates[candidate].rules[i];
        int left = (s->rules[rule] ^ candidate) - ONE_MEMBER;
        if (s->is_dynamic)
            s->rules[rule] = (uint16_t)left;
        int last = nonet_statement(left % ONE_MEMBER, true);
        if (left / ONE_MEMBER != 1 || s->sizes[last] != NONET_UNREACHED)
            continue;
        int size =
            s->web->rules[rule].count == 2 ? s->sizes[nonet_statement(candidate, false)] + 1 : 0;
        if (!conclude(s, last, rule, size))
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
    s->sizes = memset(sizes, NONET_UNREACHED & 0xFF, 2 * (size_t)s->web->count * sizeof *sizes);
    memcpy(s->rules, s->fresh_rules, sizeof s->rules);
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
