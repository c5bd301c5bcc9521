#include "core/solve/turns.h"

#include "core/solve/pigeonhole.h"
#include "core/solve/sat.h"

/* The search's work is counted in how often it has asked its budget. */
enum {
    FIRST_TURN = 1024,  /* a fifth of a second: several times what SAT needs to start */
    TURN_GROWTH = 4,    /* SAT starts afresh each time, so its turns are few */
    PROPAGATIONS = 100, /* of SAT, for each unit of the search: about a twentieth of the time */
};

typedef struct {
    const nonet_position *position;
    nonet_budget budget;
    int64_t limit;
    int64_t work, next_turn;
    int64_t count; /* NONET_UNDECIDED until SAT has the answer */
    nonet_grid solutions[2];
} turns;

static void take_sat_turn(turns *t)
{
    nonet_solver_options options = {.limit = t->limit < 2 ? t->limit : 2,
                                    .solutions = t->solutions,
                                    .keep = 2,
                                    .max_propagations = t->work * PROPAGATIONS};
    int64_t count = nonet_find_pigeonhole(t->position, &(nonet_pigeonhole){0})
                        ? 0
                        : nonet_sat_solve(t->position, &options, t->budget);
    t->next_turn *= TURN_GROWTH;
    if (count < 2 || t->limit == 2)
        t->count = count;
    else
        t->next_turn = INT64_MAX; /* only the search can count many */
}

/* As the search's budget, this lets SAT in without the search losing its place. */
static bool is_over(void *context)
{
    turns *t = context;
    if (++t->work == t->next_turn)
        take_sat_turn(t);
    return t->count != NONET_UNDECIDED || nonet_is_spent(t->budget);
}

int64_t nonet_solve_in_turns(const nonet_position *position, const nonet_solver_options *options,
                             nonet_budget budget)
{
    turns t = {position, budget, options->limit, .next_turn = FIRST_TURN, .count = NONET_UNDECIDED};
    int64_t count = nonet_search(position, options, INT64_MAX, (nonet_budget){is_over, &t});
    if (count != NONET_UNDECIDED)
        return count;
    for (int i = 0; i < t.count && i < options->keep; i++)
        options->solutions[i] = t.solutions[i];
    return t.count;
}
