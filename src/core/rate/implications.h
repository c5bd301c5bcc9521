/* Everything that follows from one statement, and how many statements each rests on. A rating
 * depends on those counts, and they on the order of the search: true statements go first. */
#ifndef NONET_CORE_RATE_IMPLICATIONS_H
#define NONET_CORE_RATE_IMPLICATIONS_H

#include "core/hint/engine.h"
#include "core/puzzle/exact_cover.h"

/* A statement says that a candidate is true, or that it is false. */
static inline int nonet_statement(int candidate, bool holds)
{
    return 2 * candidate + holds;
}

static inline int nonet_candidate_of(int statement)
{
    return statement >> 1;
}

static inline bool nonet_says_true(int statement)
{
    return statement & 1;
}

static inline int nonet_opposite(int statement)
{
    return statement ^ 1;
}

/* The limits are those of a classic 9x9, which alone has a rating. */
enum {
    NONET_MAX_CANDIDATES = 9 * 81,
    NONET_MAX_STATEMENTS = 2 * NONET_MAX_CANDIDATES,
    NONET_CONSTRAINTS_PER_CANDIDATE = 4,
    NONET_MAX_CONSTRAINTS = NONET_CONSTRAINTS_PER_CANDIDATE * 81,
    NONET_MAX_RIVALS = 8 + 20, /* of a candidate: in its cell, and in its peers */
    NONET_UNREACHED = 0x1C1C,  /* nine of these add up within 16 bits, and memset can write it */
    NONET_MAX_PROOF_SIZE = NONET_UNREACHED - 1,
    NONET_MAX_PREMISES = 16384,
};

/* The candidate's constraints in Explainer's order: its cell's, then its box's, row's
 * and column's. */
static inline int nonet_nth_constraint(const nonet_exact_cover *cover, int candidate, int index)
{
    static const int order[NONET_CONSTRAINTS_PER_CANDIDATE] = {0, 1 + NONET_BOX, 1 + NONET_ROW,
                                                               1 + NONET_COLUMN};
    return cover->candidates[candidate].constraints[order[index]];
}

/* Kinds of forcing chain, weakest first. From NONET_WITH_PATTERN_LEMMAS on, when nothing more
 * follows from a supposition, other techniques are tried on the board that it leaves: each value
 * allows one more kind. */
typedef enum {
    NONET_NISHIO,  /* dynamic, within one digit */
    NONET_STATIC,  /* only the links that the board has */
    NONET_DYNAMIC, /* candidates made false count as gone, which makes new links */
    NONET_WITH_PATTERN_LEMMAS,
    NONET_WITH_CHAIN_LEMMAS,
    NONET_WITH_STATIC_LEMMAS,
    NONET_WITH_DYNAMIC_LEMMAS,
} nonet_forcing_type;

/* A lemma is one of those other techniques' steps, used within a forcing chain. */
typedef struct {
    int first, end; /* the false statements that the pattern needed, among the premises */
    int size;       /* of a chain nested in this one */
} nonet_lemma;

typedef struct {
    const nonet_exact_cover *cover;
    bool is_dynamic;
    int first_constraint; /* of a candidate's that are followed: 1 leaves out its cell's */
    uint16_t initial_constraints[NONET_MAX_CONSTRAINTS];
    uint16_t constraints_of[NONET_MAX_CANDIDATES][NONET_CONSTRAINTS_PER_CANDIDATE]; /* in order */
    uint16_t denials[NONET_MAX_CANDIDATES * NONET_MAX_RIVALS +
                     1]; /* that each candidate leads to, in order */
    int first_denial[NONET_MAX_CANDIDATES + 1];

    uint16_t *sizes;   /* of each statement's proof; the caller's */
    int contradiction; /* the size of its two halves, or NONET_UNREACHED */
    int clash;         /* one of those halves */
    int statements_followed;
    uint16_t causes[NONET_MAX_STATEMENTS]; /* a constraint if true; else a statement, or a lemma */
    uint16_t constraints[NONET_MAX_CONSTRAINTS]; /* what is left of each */
    uint16_t queues[2][NONET_MAX_CANDIDATES + 1];
    int heads[2], tails[2];

    nonet_lemma lemmas[NONET_MAX_CANDIDATES];
    int lemma_count;
    uint16_t premises[NONET_MAX_PREMISES];
    int premise_count;

    uint32_t visited[NONET_MAX_STATEMENTS + NONET_MAX_CANDIDATES]; /* with the lemmas' after them */
    uint32_t trace_stamp;
} nonet_implications;

void nonet_implications_init(nonet_implications *search, const nonet_exact_cover *cover,
                             nonet_forcing_type type);

/* Starts afresh from a statement, and follows it. */
void nonet_suppose(nonet_implications *search, int statement, uint16_t *sizes);

/* Records what the statement rests on, for nonet_was_needed, and returns its size. */
int nonet_trace(nonet_implications *search, int statement);

static inline bool nonet_was_needed(const nonet_implications *search, int statement)
{
    return search->visited[statement] == search->trace_stamp;
}

/* The constraint that made a statement true, or -1. */
int nonet_constraint_behind(const nonet_implications *search, int statement);

/* With this as a forcing technique's `size`, each step lists the constraints it used, as claims. */
enum {
    NONET_TRACED = 1
};

/* Goes on to a contradiction, or until nothing more follows. `outer` is the search for forcing
 * chains that made the supposition. */
void nonet_follow_with_lemmas(nonet_implications *search, const nonet_step_search *outer);

#endif
