#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/budget.h"
#include "core/hint/techniques.h"
#include "core/rate/rate.h"
#include "core/rate/scale.h"
#include "game/lesson.h"
#include "support/test.h"

/* The fixture's puzzles are generated ones, with the ratings that Sudoku Explainer 1.2.1 gave. */
TEST(ratings_are_those_of_sudoku_explainer)
{
    FILE *file = fopen(FIXTURES "/rated.txt", "r");
    ck_assert_ptr_nonnull(file);
    int count = 0;
    int exact = 0;
    for (char line[128]; fgets(line, sizeof line, file); count++) {
        nonet_grid puzzle = grid_of(line);
        nonet_rating rating;
        ck_assert(nonet_rate(&puzzle, &rating));
        int error = abs(rating.tenths - (int)(10 * strtod(line + 81, NULL) + 0.5));
        REQUIRE(error <= (rating.tenths < 62 ? 0 : 3), "%d for %s", rating.tenths, line);
        exact += error == 0;
    }
    fclose(file);
    ck_assert(count > 70 && exact * 100 >= count * 96);
}

typedef struct {
    nonet_grid solution;
    int steps;
} audit;

static void audit_step(nonet_step_search *search, const nonet_step *step)
{
    audit *a = search->context;
    a->steps++;
    REQUIRE(is_sound(step, &a->solution), "%s", step->technique->id);
}

/* Tries the rated on the practice positions until it has found enough. */
static int audit_technique(const nonet_rated_technique *rated, int enough)
{
    int steps = 0;
    for (int i = 0; nonet_technique_at(i) && steps < enough; i++) {
        game_example example;
        game_example_of(nonet_technique_at(i), 0, &example, NONET_UNLIMITED);
        audit a = {0};
        nonet_solve(&example.board.puzzle->givens, &a.solution);
        if (nonet_is_classic(&example.puzzle) &&
            (rated->tenths < 75 || nonet_technique_at(i)->level >= NONET_MASTER))
            nonet_find_steps(&(nonet_step_search){.board = &example.board,
                                                  .technique = &rated->technique,
                                                  .receive = audit_step,
                                                  .context = &a,
                                                  .largest_proof = NONET_MAX_CLAIMS,
                                                  .work = &(nonet_work_counter){NONET_FULL_WORK}});
        steps += a.steps;
    }
    return steps;
}

TEST(every_technique_of_the_scale_finds_steps_and_all_are_sound)
{
    for (int i = 0; nonet_rated_technique_at(i); i++) {
        const nonet_rated_technique *rated = nonet_rated_technique_at(i);
        REQUIRE(audit_technique(rated, rated->tenths < 90 ? 500 : 1) > 0, "%s found nothing",
                rated->technique.id);
    }
}

TEST(with_too_little_work_a_rating_is_a_lower_bound)
{
    game_example example;
    game_example_of(nonet_technique_named("nested-net"), 0, &example, NONET_UNLIMITED);
    nonet_position position = nonet_position_of(&example.puzzle);
    nonet_explainer_rating full =
        nonet_rate_position(&position, NONET_FULL_WORK, NONET_NO_CEILING, NONET_UNLIMITED);
    ck_assert(!full.is_lower_bound && full.tenths > 90);
    for (int64_t work = 100; work < 200000; work *= 8) {
        nonet_explainer_rating part =
            nonet_rate_position(&position, work, NONET_NO_CEILING, NONET_UNLIMITED);
        ck_assert(part.is_lower_bound && part.tenths >= 75 && part.tenths <= full.tenths);
        ck_assert_ptr_nonnull(strchr(nonet_rating_text(part).text, '+'));
    }
}

TEST(only_a_9x9_with_one_solution_has_a_rating)
{
    nonet_rating rating;
    nonet_grid several = grid_of(TWO_SOLUTIONS);
    ck_assert(!nonet_rate(&several, &rating));
    nonet_grid small;
    ck_assert(nonet_generate((nonet_shape){2, 3}, NONET_MEDIUM, 1, &small) &&
              nonet_rate(&small, &rating));
    ck_assert(rating.tenths == 0 && rating.level == NONET_MEDIUM && !rating.hardest);
}
