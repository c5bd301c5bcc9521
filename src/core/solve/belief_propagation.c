#include "core/solve/belief_propagation.h"

#include <stdlib.h>

/* A candidate is in four rules, each of which wants exactly one of its members: its cell, and its
 * digit in each house. Each rule tells it the odds that the other members leave it, judging them by
 * what their other three rules say; and so on until the odds settle. */
enum {
    RULES_EACH = 1 + NONET_HOUSE_KINDS,
    ROUNDS = 40,
    GOOD_ODDS = 5, /* to one */
};

typedef struct {
    int cell, digit;
    int rules[RULES_EACH];
    double told[RULES_EACH];
    double claim; /* its odds without the rule now speaking */
} candidate;

static double odds_of(const candidate *c)
{
    return c->told[0] * c->told[1] * c->told[2] * c->told[3];
}

static int list_candidates(const nonet_board *board, candidate *candidates)
{
    const nonet_geometry *geometry = &board->geometry;
    int count = 0;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        FOR_EACH_BIT (digit, board->candidates[cell]) {
            candidate *c = &candidates[count++];
            *c = (candidate){cell, digit, {cell}, {1, 1, 1, 1}};
            for (int kind = 0; kind < NONET_HOUSE_KINDS; kind++)
                c->rules[1 + kind] = geometry->cell_count +
                                     geometry->houses_of[cell][kind] * geometry->size + digit - 1;
        }
    }
    return count;
}

/* The rules of one kind share no candidate, so they can all speak at once. */
static void hear_rules(candidate *candidates, int count, int kind)
{
    double totals[RULES_EACH * NONET_MAX_CELLS] = {0};
    for (candidate *c = candidates; c < candidates + count; c++) {
        c->claim = odds_of(c) / c->told[kind];
        totals[c->rules[kind]] += c->claim;
    }
    for (candidate *c = candidates; c < candidates + count; c++) {
        double rivals = totals[c->rules[kind]] - c->claim;
        rivals = rivals < 1e-4 ? 1e-4 : rivals > 1e4 ? 1e4 : rivals;
        c->told[kind] = 2 / (1 / c->told[kind] + rivals); /* half way, or the odds would swing */
    }
}

static int surest_first(const void *left, const void *right)
{
    const nonet_marginal *a = left;
    const nonet_marginal *b = right;
    return a->odds != b->odds ? (a->odds < b->odds) - (a->odds > b->odds) : a->cell - b->cell;
}

int nonet_likely_candidates(const nonet_board *board, nonet_marginal bets[NONET_MAX_CELLS])
{
    size_t most = (size_t)board->empty_count * (size_t)board->geometry.size;
    candidate *candidates = malloc((most + 1) * sizeof *candidates);
    int count = candidates ? list_candidates(board, candidates) : 0;
    for (int i = 0; i < ROUNDS * RULES_EACH; i++)
        hear_rules(candidates, count, i % RULES_EACH);

    int placed = 0;
    for (const candidate *c = candidates; count > 0; c++, count--) {
        if (odds_of(c) >= GOOD_ODDS && (placed == 0 || bets[placed - 1].cell != c->cell))
            bets[placed++] = (nonet_marginal){c->cell, c->digit, (float)odds_of(c)};
    }
    free(candidates);
    qsort(bets, (size_t)placed, sizeof *bets, surest_first);
    return placed;
}
