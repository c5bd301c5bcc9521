#include "core/generate.h"

#include <stdlib.h>

#include "core/hint/grade.h"
#include "core/hint/map.h"
#include "core/rate/rate.h"
#include "core/solve/batch.h"

enum {
    CLASSIC_ATTEMPTS = 128, /* in a round: enough to keep the kernel's lanes busy */
    ATTEMPTS_PER_FILL = 16, /* disguising a full grid is quicker than making one */
    EASY_GIVENS_PERCENT = 46,
};

static bool is_large(nonet_shape shape)
{
    return nonet_shape_size(shape) > NONET_MAP_SIZE;
}

nonet_level nonet_top_level(nonet_shape shape)
{
    return nonet_shape_size(shape) == 4 ? NONET_EASY : is_large(shape) ? NONET_HARD : NONET_EXTREME;
}

nonet_phrase nonet_recipe_objection(const nonet_recipe *recipe)
{
    int size = nonet_shape_size(recipe->shape);
    const nonet_technique *technique = recipe->technique;
    nonet_level top = nonet_top_level(recipe->shape);
    if (!nonet_shape_is_valid(recipe->shape) || size > NONET_MAX_GENERATED_SIZE)
        return nonet_phrase_of("puzzles are made from 4x4 to %dx%d", NONET_MAX_GENERATED_SIZE,
                               NONET_MAX_GENERATED_SIZE);
    if (technique && technique->level > recipe->level)
        return nonet_phrase_of("no %s puzzle needs %s, which is %s",
                               nonet_level_name(recipe->level), technique->id,
                               nonet_level_name(technique->level));
    if ((technique && technique->level > top) ||
        (recipe->level != NONET_UNGRADED && recipe->level > top))
        return nonet_phrase_of("%dx%d puzzles go up to %s", size, size, nonet_level_name(top));
    if (recipe->most_rating && !nonet_same_shape(recipe->shape, NONET_CLASSIC))
        return nonet_phrase_of("only 9x9 puzzles have a rating");
    return (nonet_phrase){""};
}

static int attempts_in_round(const nonet_recipe *recipe)
{
    return is_large(recipe->shape) ? 1 : CLASSIC_ATTEMPTS;
}

int nonet_generator_patience(const nonet_recipe *recipe)
{
    return is_large(recipe->shape) ? 200 : 50000 / CLASSIC_ATTEMPTS;
}

typedef struct {
    nonet_quarry quarry;
    bool needs_guess; /* as the kernel saw it; so it is harder than medium */
} attempt;

/* Few minimal puzzles are medium or hard, so those levels are aimed at: a cell that would make the
 * puzzle too hard is put back, and a hard one is done as soon as it is hard. */
static void judge(attempt *a, const nonet_task *task, nonet_level level)
{
    bool overshoots = task->count == 1 && task->guessed && level <= NONET_HARD &&
                      (level < NONET_HARD || nonet_grade(&a->quarry.puzzle, level) > level);
    if (task->count > 1 || overshoots)
        nonet_quarry_refill(&a->quarry);
    else
        a->needs_guess = task->guessed;
}

/* The attempts take turns, so that the kernel has a question from each of them at once. */
static void dig_together(attempt *attempts, int count, nonet_level level)
{
    nonet_task tasks[CLASSIC_ATTEMPTS];
    attempt *askers[CLASSIC_ATTEMPTS];
    for (int asked = 1; asked > 0;) {
        asked = 0;
        for (attempt *a = attempts; a < attempts + count; a++) {
            if (!(a->needs_guess && level == NONET_HARD) && nonet_quarry_dig(&a->quarry)) {
                tasks[asked].puzzle = a->quarry.puzzle.cells;
                askers[asked++] = a;
            }
        }
        nonet_solve_tasks(tasks, asked, 2);
        for (int i = 0; i < asked; i++)
            judge(askers[i], &tasks[i], level);
    }
}

/* A search for a second solution can take very long on a large grid. But a puzzle that reasoning
 * can finish has only one, and that is quick to try. */
static void dig_alone(nonet_quarry *quarry, nonet_level level)
{
    nonet_level limit = level < NONET_HARD ? level : NONET_HARD;
    while (nonet_quarry_dig(quarry)) {
        if (is_large(quarry->puzzle.shape) ? nonet_grade(&quarry->puzzle, limit) > limit
                                           : nonet_solve(&quarry->puzzle, NULL) != NONET_UNIQUE)
            nonet_quarry_refill(quarry);
    }
}

static bool has_rating(const nonet_recipe *recipe, const attempt *a)
{
    enum {
        TOP_WITHOUT_GUESS = 28
    }; /* claiming */
    if (!a->needs_guess && recipe->least_rating > TOP_WITHOUT_GUESS)
        return false;
    nonet_position position = nonet_position_of(&a->quarry.puzzle);
    nonet_score score = nonet_score_up_to(&position, recipe->most_rating);
    return !score.is_lower_bound && score.tenths >= recipe->least_rating &&
           score.tenths <= recipe->most_rating;
}

static bool meets(const nonet_recipe *recipe, const attempt *a)
{
    const nonet_grid *puzzle = &a->quarry.puzzle;
    if (recipe->level != NONET_UNGRADED) {
        bool known = nonet_same_shape(recipe->shape, NONET_CLASSIC);
        if ((known && a->needs_guess != (recipe->level > NONET_MEDIUM)) ||
            nonet_grade(puzzle, recipe->level) != recipe->level)
            return false;
    }
    return (!recipe->most_rating || has_rating(recipe, a)) &&
           (!recipe->technique || nonet_needs(puzzle, recipe->technique));
}

bool nonet_generate_round(const nonet_recipe *recipe, uint64_t seed, uint64_t round,
                          nonet_puzzle_taker *take, void *context)
{
    int count = attempts_in_round(recipe);
    attempt *attempts = malloc((size_t)count * sizeof *attempts);
    if (!attempts)
        return false;
    nonet_rng rng = nonet_rng_seeded(seed, round);
    nonet_geometry geometry;
    nonet_geometry_init(&geometry, recipe->shape);
    int fewest_givens =
        recipe->level == NONET_EASY ? geometry.cell_count * EASY_GIVENS_PERCENT / 100 : 0;
    nonet_grid full;
    for (int i = 0; i < count; i++) {
        if (i % ATTEMPTS_PER_FILL == 0)
            full = nonet_random_solution(recipe->shape, &rng);
        nonet_quarry_open(&attempts[i].quarry, &geometry, &full, recipe->symmetry, fewest_givens,
                          &rng);
        attempts[i].needs_guess = false;
    }

    bool classic = nonet_same_shape(recipe->shape, NONET_CLASSIC);
    if (classic)
        dig_together(attempts, count, recipe->level);
    for (int i = 0; i < count; i++) {
        if (!classic)
            dig_alone(&attempts[i].quarry, recipe->level);
        if (meets(recipe, &attempts[i]) && !take(&attempts[i].quarry.puzzle, context))
            break;
    }
    free(attempts);
    return true;
}

typedef struct {
    nonet_grid *puzzle;
    bool found;
} first_puzzle;

static bool keep_first(const nonet_grid *puzzle, void *context)
{
    first_puzzle *first = context;
    *first->puzzle = *puzzle;
    first->found = true;
    return false;
}

bool nonet_generate_one(const nonet_recipe *recipe, uint64_t seed, nonet_grid *puzzle)
{
    first_puzzle first = {puzzle};
    bool possible = !nonet_recipe_objection(recipe).text[0];
    for (int round = 0; possible && !first.found && round < nonet_generator_patience(recipe);
         round++)
        possible = nonet_generate_round(recipe, seed, (uint64_t)round, keep_first, &first);
    return first.found;
}
