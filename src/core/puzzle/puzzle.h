/* A puzzle: its givens, its rules, and the geometry that the rules come to. */
#ifndef NONET_CORE_PUZZLE_PUZZLE_H
#define NONET_CORE_PUZZLE_PUZZLE_H

#include "core/puzzle/grid.h"

typedef struct nonet_rule nonet_rule;

/* A kind of rule beyond rows, columns and boxes. Each is a file in core/rules. */
typedef struct {
    const char *id;

    /* Adds the rule's houses. Returns false, having added none, if they do not fit. */
    bool (*build)(const nonet_rule *rule, nonet_geometry *geometry);
} nonet_rule_type;

struct nonet_rule {
    const nonet_rule_type *type;
    int value; /* its meaning is the type's */
};

enum {
    NONET_MAX_RULES = 32
};

/* It is large, so it is built once and passed by pointer. It needs no freeing. */
typedef struct {
    nonet_grid givens;
    int rule_count;
    nonet_rule rules[NONET_MAX_RULES];
    nonet_geometry geometry;
} nonet_puzzle;

/* A classic puzzle. The shape of `givens` must be valid, or the mini grid. */
void nonet_puzzle_init(nonet_puzzle *puzzle, const nonet_grid *givens);

/* The same for a puzzle that is initialised already. It is far quicker, as a geometry that still
 * fits is kept. */
void nonet_puzzle_reset(nonet_puzzle *puzzle, nonet_shape shape, const uint8_t *givens);

/* Returns false, and changes nothing, if the rule does not fit. */
bool nonet_puzzle_add_rule(nonet_puzzle *puzzle, nonet_rule rule);

/* Whether it has no rule beyond rows, columns and boxes. Ask this, and never the shape
 * alone, before using anything that knows only rows, columns and boxes. */
static inline bool nonet_is_classic(const nonet_puzzle *puzzle)
{
    const nonet_geometry *geometry = &puzzle->geometry;
    return puzzle->rule_count == 0 &&
           nonet_kind_of(geometry, geometry->house_count - 1) != NONET_EXTRA_HOUSE;
}

static inline bool nonet_is_classic_9x9(const nonet_puzzle *puzzle)
{
    return nonet_is_classic(puzzle) && puzzle->geometry.size == 9;
}

/* A puzzle part of the way to its solution. */
typedef struct {
    const nonet_puzzle *puzzle;         /* borrowed */
    nonet_grid grid;                    /* the givens and the digits placed since */
    nonet_set removed[NONET_MAX_CELLS]; /* candidates ruled out by more than a placed digit */
} nonet_position;

/* The puzzle before the first move. */
nonet_position nonet_position_of(const nonet_puzzle *puzzle);

#endif
