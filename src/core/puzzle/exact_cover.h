/* A 9x9 position as numbered candidates, and the rules that each want exactly one of them. */
#ifndef NONET_CORE_PUZZLE_EXACT_COVER_H
#define NONET_CORE_PUZZLE_EXACT_COVER_H

#include "core/puzzle/bitboards.h"

enum {
    NONET_MAX_CANDIDATES = NONET_BITBOARD_CELLS * NONET_BITBOARD_SIZE,
    NONET_RULES_EACH = 1 + NONET_HOUSE_KINDS,
    NONET_RULE_COUNT = NONET_RULES_EACH * NONET_BITBOARD_CELLS,
};

typedef struct {
    uint8_t cell, digit;
    uint16_t rules[NONET_RULES_EACH]; /* its cell; its digit in its box, its row and its column */
} nonet_candidate;

typedef struct {
    uint16_t count;
    uint16_t members[NONET_BITBOARD_SIZE];
} nonet_rule;

typedef struct {
    const nonet_board *board;
    int count;
    nonet_candidate candidates[NONET_MAX_CANDIDATES]; /* by cell, then digit */
    nonet_rule rules[NONET_RULE_COUNT];               /* those of the cells first */
} nonet_web;

void nonet_web_init(nonet_web *web, const nonet_board *board);

static inline int nonet_house_rule(int house, int digit)
{
    return NONET_BITBOARD_CELLS + house * NONET_BITBOARD_SIZE + digit - 1;
}

/* The digit must be a candidate of the cell. */
static inline int nonet_candidate_at(const nonet_web *web, int cell, int digit)
{
    return web->rules[cell]
        .members[nonet_count(web->board->candidates[cell] & (nonet_bit(digit) - 1))];
}

/* A statement says that a candidate is true, or that it is false. */
enum {
    NONET_MAX_STATEMENTS = 2 * NONET_MAX_CANDIDATES
};

static inline int nonet_statement(int candidate, bool holds)
{
    return 2 * candidate + holds;
}

static inline int nonet_subject(int statement)
{
    return statement >> 1;
}

static inline bool nonet_affirms(int statement)
{
    return statement & 1;
}

static inline int nonet_opposite(int statement)
{
    return statement ^ 1;
}

#endif
