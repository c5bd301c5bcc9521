#include "core/solve/belief_propagation.h"

#include <stdlib.h>

/* Each constraint sends each of its members a message: the odds that no other member is true, going
 * by the messages that those have from their other constraints. This repeats until the odds settle.
 * A candidate's odds are the product of its messages. */
enum {
    ROUNDS = 40,
    LIKELY_ODDS = 5,
};

typedef struct {
    const nonet_exact_cover *cover;
    double *messages; /* laid out as the candidates' lists of constraints are */
} network;

static double *messages_to(const network *n, int candidate)
{
    const nonet_candidate *candidates = n->cover->candidates;
    return n->messages + (candidates[candidate].constraints - candidates[0].constraints);
}

static double odds_of(const network *n, int candidate)
{
    double odds = 1;
    for (int i = 0; i < n->cover->candidates[candidate].constraint_count; i++)
        odds *= messages_to(n, candidate)[i];
    return odds;
}

static void send_messages(const network *n, int constraint)
{
    const nonet_constraint *sender = &n->cover->constraints[constraint];
    double *messages[NONET_MAX_SIZE];
    double odds[NONET_MAX_SIZE]; /* of each member, without this constraint's message */
    double total = 0;
    for (int i = 0; i < sender->count; i++) {
        messages[i] = messages_to(n, sender->members[i]);
        for (const uint16_t *c = n->cover->candidates[sender->members[i]].constraints;
             *c != constraint; c++)
            messages[i]++;
        odds[i] = odds_of(n, sender->members[i]) / *messages[i];
        total += odds[i];
    }
    for (int i = 0; i < sender->count; i++) {
        double others = total - odds[i];
        others = others < 1e-4 ? 1e-4 : others > 1e4 ? 1e4 : others;
        /* Half way from the old message to the new one, or the odds would oscillate. */
        *messages[i] = 2 / (1 / *messages[i] + others);
    }
}

static int likeliest_first(const void *left, const void *right)
{
    const nonet_marginal *a = left;
    const nonet_marginal *b = right;
    return a->odds != b->odds ? (a->odds < b->odds) - (a->odds > b->odds)
                              : a->candidate - b->candidate;
}

int nonet_likely_candidates(const nonet_exact_cover *cover, nonet_marginal likely[NONET_MAX_CELLS],
                            nonet_budget budget)
{
    network n = {cover, calloc((size_t)cover->member_count + 1, sizeof *n.messages)};
    if (!n.messages)
        return 0;
    for (int i = 0; i < cover->member_count; i++)
        n.messages[i] = 1;
    for (int round = 0; round < ROUNDS && !nonet_is_spent(budget); round++) {
        for (int constraint = 0; constraint < cover->constraint_count; constraint++)
            send_messages(&n, constraint);
    }

    int count = 0;
    int last_cell = -1;
    for (int candidate = 0; candidate < cover->candidate_count; candidate++) {
        if (odds_of(&n, candidate) >= (int)LIKELY_ODDS &&
            cover->candidates[candidate].cell != last_cell) {
            likely[count++] = (nonet_marginal){candidate, (float)odds_of(&n, candidate)};
            last_cell = cover->candidates[candidate].cell;
        }
    }
    free(n.messages);
    qsort(likely, (size_t)count, sizeof *likely, likeliest_first);
    return count;
}
