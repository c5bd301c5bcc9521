/* A formula for a SAT solver, as a rule sees it. A variable is a number from 1; a literal is a
 * variable, or its negative for "not"; and a clause is some literals of which one must be true. */
#ifndef NONET_CORE_PUZZLE_CLAUSES_H
#define NONET_CORE_PUZZLE_CLAUSES_H

#include "core/puzzle/geometry.h"

typedef struct nonet_clauses nonet_clauses;

struct nonet_clauses {
    int digit_count;
    int truth; /* a variable that is always true */
    int last_variable;

    int (*literal_of)(int cell, int digit, const nonet_clauses *clauses);
    const void *source;

    void (*add)(int literal, void *solver); /* 0 ends a clause */
    void *solver;
};

/* That the cell holds the digit. */
static inline int nonet_literal(const nonet_clauses *clauses, int cell, int digit)
{
    return clauses->literal_of(cell, digit, clauses);
}

static inline int nonet_new_variable(nonet_clauses *clauses)
{
    return ++clauses->last_variable;
}

/* `literals` end with 0. */
void nonet_add_clause(const nonet_clauses *clauses, const int *literals);

/* That `cell` holds one of `digits` if `condition`, a literal, is true. */
void nonet_require_digits(const nonet_clauses *clauses, int condition, int cell, nonet_set digits);

enum {
    NONET_MAX_STATES = 4096,
    NONET_REJECT = -1,
};

/* An automaton reads the digits of some cells in turn, starting in state 0. It returns its state
 * after `digit`, in the cell with that index; or NONET_REJECT, at the last cell if not before. */
typedef int nonet_automaton(int state, int index, int digit, const void *context);

/* That the automaton does not reject the digits of `cells`. */
void nonet_encode_automaton(nonet_clauses *clauses, const uint16_t *cells, int count,
                            nonet_automaton *next, const void *context);

#endif
