#include "core/rate/rate.h"

#include <limits.h>

#include "core/hint/map.h"
#include "core/rate/meter.h"
#include "core/rate/scale.h"

/* What one or more steps conclude. */
typedef struct {
    uint8_t placed[NONET_MAP_CELLS];
    nonet_set removed[NONET_MAP_CELLS];
} outcome;

/* The search for the next move. Steps that would not raise the rating are all made at once, which
 * spares most searches and seldom changes the result. Failing those, the cheapest is made. */
typedef struct {
    int rating_so_far;
    const nonet_rung *rung;   /* being tried */
    const nonet_rung *chosen; /* or NULL */
    nonet_price price;
    bool is_free;
    outcome outcome;
} turn;

static void add_conclusions(outcome *to, const nonet_step *step, const nonet_price *price)
{
    bool is_direct = price->placed.digits != 0;
    const nonet_mark *marks = is_direct ? &price->placed : step->marks;
    for (const nonet_mark *mark = marks; mark < marks + (is_direct ? 1 : step->mark_count);
         mark++) {
        if (mark->role == NONET_PLACE)
            to->placed[mark->cell] = (uint8_t)nonet_lowest(mark->digits);
        else if (mark->role == NONET_ELIMINATE && !nonet_holds(price->spared, mark->cell))
            to->removed[mark->cell] |= mark->digits;
    }
}

static int largest_of_use(const turn *t)
{
    if (t->rung->is_single)
        return 0; /* why it is one does not matter here */
    if (!t->rung->grows || !t->chosen)
        return INT_MAX;
    int size = nonet_size_within(t->rung, t->is_free ? t->rating_so_far : t->price.rating);
    return t->is_free || t->chosen != t->rung ? size : t->price.size;
}

static void receive(nonet_hunt *hunt, const nonet_step *step)
{
    turn *t = hunt->context;
    nonet_price price = nonet_price_of(t->rung, hunt->board, step);
    bool is_free = price.rating <= t->rating_so_far && !t->rung->one_by_one;
    bool is_cheaper = !t->chosen || price.rating < t->price.rating ||
                      (price.rating == t->price.rating && price.size < t->price.size);
    if (price.rating == 0 || !(is_free || (is_cheaper && !t->is_free)))
        return;
    if (!t->is_free)
        *t = (turn){t->rating_so_far, t->rung, t->rung, price, is_free};
    add_conclusions(&t->outcome, step, &price);
    if (t->rung->grows)
        hunt->largest_proof = largest_of_use(t);
}

static void try_rung(turn *t, const nonet_board *board, nonet_meter *meter)
{
    const nonet_rung *rung = t->rung;
    if ((rung->needless_from && t->rating_so_far >= rung->needless_from) ||
        rung->rivals != (t->chosen != NULL))
        return;
    int largest = largest_of_use(t);
    rung->technique.engine->find(&(nonet_hunt){board, &rung->technique, receive, t,
                                               .largest_proof = largest, .meter = meter});
}

static void apply(const outcome *made, nonet_board *board)
{
    for (int cell = 0; cell < NONET_MAP_CELLS; cell++) {
        if (made->placed[cell])
            nonet_board_place(board, cell, made->placed[cell]);
        else if (made->removed[cell])
            nonet_board_eliminate(board, cell, made->removed[cell]);
    }
}

typedef struct {
    nonet_board board;
    nonet_meter meter;
    int ceiling;
    nonet_score score;
    nonet_score floor; /* of the last rung that proved to be needed */
} rater;

/* Returns false if the rating cannot be finished. */
static bool take_turn(rater *r)
{
    turn t = {r->score.tenths};
    for (int i = 0; (t.rung = nonet_rung_at(i)) && !t.is_free && (!t.chosen || t.rung->rivals);
         i++) {
        bool is_gate = nonet_rung_at(i + 1) && nonet_rung_at(i + 1)->rivals;
        if (!t.chosen && !t.rung->rivals && !is_gate && t.rung->rating > r->floor.tenths)
            r->floor = (nonet_score){t.rung->rating, true, t.rung->technique.id};
        if (r->floor.tenths > r->ceiling)
            return false;
        try_rung(&t, &r->board, &r->meter);
        if (!nonet_spend(&r->meter, 0))
            return false;
    }
    if (!t.chosen) {
        r->floor.tenths = NONET_BEYOND_THE_RUNGS;
        return false;
    }
    if (t.price.rating > r->score.tenths)
        r->score = (nonet_score){t.price.rating, false, t.chosen->technique.id};
    apply(&t.outcome, &r->board);
    return true;
}

static nonet_score rate(const nonet_position *position, nonet_meter meter, int ceiling)
{
    if (!nonet_same_shape(position->grid.shape, NONET_CLASSIC))
        return (nonet_score){0};
    rater r = {.meter = meter, .ceiling = ceiling};
    nonet_board_init_solvable(&r.board, position);
    while (r.board.empty_count > 0) {
        if (!take_turn(&r))
            return r.meter.out_of_memory ? (nonet_score){.out_of_memory = true} : r.floor;
    }
    return r.score;
}

nonet_score nonet_score_of(const nonet_position *position, int64_t work, nonet_deadline deadline)
{
    return rate(position, (nonet_meter){work, deadline}, INT_MAX);
}

nonet_score nonet_score_up_to(const nonet_position *position, int ceiling)
{
    return rate(position, (nonet_meter){NONET_FULL_WORK}, ceiling);
}

nonet_phrase nonet_score_text(nonet_score score)
{
    if (score.tenths == 0)
        return nonet_phrase_of("-");
    return nonet_phrase_of("%d.%d%s", score.tenths / 10, score.tenths % 10,
                           score.is_lower_bound ? "+" : "");
}
