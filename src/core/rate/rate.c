#include "core/rate/rate.h"

#include <limits.h>

#include "core/rate/scale.h"
#include "core/solve/solver.h"

/* What one or more steps conclude. */
typedef struct {
    uint8_t placed[NONET_BITBOARD_CELLS];
    nonet_set removed[NONET_BITBOARD_CELLS];
} conclusions;

/* The search for the next move. Steps that would not raise the rating are all made at once, which
 * spares most searches and seldom changes the result. Failing those, the easiest is made. */
typedef struct {
    int rating_so_far;
    const nonet_rated_technique *rated;  /* being tried */
    const nonet_rated_technique *chosen; /* or NULL */
    nonet_step_rating step_rating;
    bool is_within_rating;
    conclusions conclusions;
} step_choice;

static void add_conclusions(conclusions *to, const nonet_step *step,
                            const nonet_step_rating *step_rating)
{
    bool is_direct = step_rating->placed.digits != 0;
    const nonet_highlight *highlights = is_direct ? &step_rating->placed : step->highlights;
    for (const nonet_highlight *highlight = highlights;
         highlight < highlights + (is_direct ? 1 : step->highlight_count); highlight++) {
        if (highlight->role == NONET_PLACE)
            to->placed[highlight->cell] = (uint8_t)nonet_lowest(highlight->digits);
        else if (highlight->role == NONET_ELIMINATE &&
                 !nonet_cells_has(step_rating->spared, highlight->cell))
            to->removed[highlight->cell] |= highlight->digits;
    }
}

static int largest_useful_proof(const step_choice *t)
{
    if (t->rated->needs_no_proof)
        return 0; /* singles then come without their evidence */
    if (!t->rated->grows || !t->chosen)
        return INT_MAX;
    int size =
        nonet_size_within(t->rated, t->is_within_rating ? t->rating_so_far : t->step_rating.tenths);
    return t->is_within_rating || t->chosen != t->rated ? size : t->step_rating.size;
}

static void receive(nonet_step_search *step_search, const nonet_step *step)
{
    step_choice *t = step_search->context;
    nonet_step_rating step_rating = nonet_rate_step(t->rated, step_search->board, step);
    bool is_within_rating = step_rating.tenths <= t->rating_so_far && !t->rated->one_by_one;
    bool is_easier =
        !t->chosen || step_rating.tenths < t->step_rating.tenths ||
        (step_rating.tenths == t->step_rating.tenths && step_rating.size < t->step_rating.size);
    if (step_rating.tenths == 0 || !(is_within_rating || (is_easier && !t->is_within_rating)))
        return;
    if (!t->is_within_rating)
        *t = (step_choice){t->rating_so_far, t->rated, t->rated, step_rating, is_within_rating};
    add_conclusions(&t->conclusions, step, &step_rating);
    if (t->rated->grows)
        step_search->largest_proof = largest_useful_proof(t);
}

static void try_technique(step_choice *t, const nonet_board *board, int *since,
                          nonet_work_counter *work)
{
    const nonet_rated_technique *rated = t->rated;
    if ((rated->skip_from && t->rating_so_far >= rated->skip_from) ||
        rated->competes != (t->chosen != NULL))
        return;
    nonet_step_search search = {.board = board,
                                .technique = &rated->technique,
                                .receive = receive,
                                .context = t,
                                .largest_proof = largest_useful_proof(t),
                                .work = work};
    if (rated->competes) /* it looks only for small proofs, so finding none says nothing */
        nonet_find_steps(&search);
    else
        nonet_find_new_steps(&search, since);
}

static void apply(const conclusions *made, nonet_board *board)
{
    for (int cell = 0; cell < NONET_BITBOARD_CELLS; cell++) {
        if (made->placed[cell])
            nonet_board_place(board, cell, made->placed[cell]);
        else if (made->removed[cell])
            nonet_board_eliminate(board, cell, made->removed[cell]);
    }
}

typedef struct {
    nonet_board board;
    nonet_work_counter work;
    int since[NONET_MAX_RATED_TECHNIQUES];
    int ceiling;
    nonet_explainer_rating rating;
    nonet_explainer_rating lower_bound; /* of the hardest technique that has proved to be needed */
} rater;

/* Returns false if the rating cannot be finished. */
static bool make_next_step(rater *r)
{
    step_choice t = {r->rating.tenths};
    for (int i = 0; (t.rated = nonet_rated_technique_at(i)) && !t.is_within_rating &&
                    (!t.chosen || t.rated->competes);
         i++) {
        bool has_competitors =
            nonet_rated_technique_at(i + 1) && nonet_rated_technique_at(i + 1)->competes;
        if (!t.chosen && !t.rated->competes && !has_competitors &&
            t.rated->tenths > r->lower_bound.tenths)
            r->lower_bound = (nonet_explainer_rating){t.rated->tenths, true, t.rated->technique.id};
        if (r->lower_bound.tenths > r->ceiling)
            return false;
        try_technique(&t, &r->board, &r->since[i], &r->work);
        if (!nonet_spend(&r->work, 0))
            return false;
    }
    if (!t.chosen) {
        r->lower_bound.tenths = NONET_BEYOND_THE_SCALE;
        return false;
    }
    if (t.step_rating.tenths > r->rating.tenths)
        r->rating = (nonet_explainer_rating){t.step_rating.tenths, false, t.chosen->technique.id};
    apply(&t.conclusions, &r->board);
    return true;
}

nonet_explainer_rating nonet_rate_position(const nonet_position *position, int64_t work,
                                           int ceiling, nonet_budget budget)
{
    if (!nonet_is_classic_9x9(position->puzzle))
        return (nonet_explainer_rating){0};
    rater r = {.work = {.left = work, .budget = budget}, .ceiling = ceiling};
    nonet_board_init(&r.board, position);
    r.board.unique = nonet_has_unique_givens(position, budget);
    while (r.board.empty_count > 0) {
        if (!make_next_step(&r) || (r.board.empty_count > 0 && nonet_is_spent(budget)))
            return r.work.out_of_memory ? (nonet_explainer_rating){.out_of_memory = true}
                                        : r.lower_bound;
    }
    return r.rating;
}

nonet_phrase nonet_rating_text(nonet_explainer_rating rating)
{
    if (rating.tenths == 0)
        return nonet_phrase_of("-");
    return nonet_phrase_of("%d.%d%s", rating.tenths / 10, rating.tenths % 10,
                           rating.is_lower_bound ? "+" : "");
}
