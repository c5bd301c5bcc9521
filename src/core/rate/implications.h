/* Everything that follows from one statement, and how many statements each rests on. A rating
 * depends on those counts, and they on the order of the search: true statements go first. */
#ifndef NONET_CORE_RATE_IMPLICATIONS_H
#define NONET_CORE_RATE_IMPLICATIONS_H

#include "core/puzzle/exact_cover.h"

enum {
    NONET_UNREACHED = 0x1C1C, /* nine of these add up within 16 bits, and memset can write it */
    NONET_LARGEST_SIZE = NONET_UNREACHED - 1,
    NONET_MAX_PREMISES = 16384,
};

/* A candidate that a pattern made false. */
typedef struct {
    int first, end; /* the false statements that the pattern needed, among the premises */
    int size;       /* of a chain nested in this one */
} nonet_lemma;

typedef struct {
    const nonet_web *web;
    bool is_dynamic; /* candidates made false count as gone */
    bool keeps_to_digit;
    uint16_t fresh_rules[NONET_RULE_COUNT];

    uint16_t *sizes;   /* of each statement's proof; the caller's */
    int contradiction; /* the size of its two halves, or NONET_UNREACHED */
    int clash;         /* one of those halves */
    int followed;
    uint16_t causes[NONET_MAX_STATEMENTS]; /* a rule if true; else a statement, or a lemma */
    uint16_t rules[NONET_RULE_COUNT];      /* what is left of each */
    uint16_t queues[2][NONET_MAX_CANDIDATES + 1];
    int heads[2], tails[2];

    nonet_lemma lemmas[NONET_MAX_CANDIDATES];
    int lemma_count;
    uint16_t premises[NONET_MAX_PREMISES];
    int premise_count;

    uint32_t visited[NONET_MAX_STATEMENTS + NONET_MAX_CANDIDATES]; /* with the lemmas' after them */
    uint32_t visit;
} nonet_implications;

void nonet_implications_init(nonet_implications *search, const nonet_web *web, bool is_dynamic,
                             bool keeps_to_digit);

/* Starts afresh from a statement, and follows it. */
void nonet_suppose(nonet_implications *search, int statement, uint16_t *sizes);

/* Makes a candidate false by the last lemma. Call nonet_follow afterwards. */
void nonet_deny_by_lemma(nonet_implications *search, int candidate);
void nonet_follow(nonet_implications *search);

/* Marks what the statement rests on, for nonet_was_needed, and returns its size. */
int nonet_trace(nonet_implications *search, int statement);

static inline bool nonet_was_needed(const nonet_implications *search, int statement)
{
    return search->visited[statement] == search->visit;
}

/* The rule that made a statement true, or -1. */
int nonet_rule_behind(const nonet_implications *search, int statement);

#endif
