/* The public header, as a program outside would use it. */
#include <pthread.h>
#include <string.h>

#include "support/grids.h"
#include "support/test.h"

TEST(parsing_gives_a_grid_or_the_place_and_cause)
{
    nonet_grid grid = {0};
    nonet_error error;
    ck_assert(nonet_parse(CLASSIC "junk", 81, &grid, NULL));
    ck_assert(!nonet_parse("\n" CLASSIC "1", 83, &grid, &error));
    ck_assert_int_eq(error.line, 2);
    assert_contains(error.message, "82 cells");
    ck_assert_int_eq(grid.cells[0], 5);

    ck_assert(nonet_validate(&grid, &error));
    grid.cells[6] = 5;
    ck_assert(!nonet_validate(&grid, &error));
    ck_assert_str_eq(error.message, "5 twice in row 1: r1c1 and r1c7");
}

static bool keep_going(const nonet_hint *hint, void *grid)
{
    ck_assert(strlen(hint->text) > 10 && strcmp(hint->technique, "reveal") != 0);
    if (hint->cell >= 0)
        ((nonet_grid *)grid)->cells[hint->cell] = (uint8_t)hint->digit;
    return true;
}

TEST(what_is_out_of_range_is_a_failure)
{
    const nonet_grid bad[] = {{{3, 3}, {10}}, {{0, 0}}, {{-3, -3}},
                              {{6, 6}},       {{3, 1}}, {{INT32_MAX, 2}}};
    nonet_verdict verdicts[COUNT_OF(bad)];
    nonet_solve_many(bad, COUNT_OF(bad), NULL, verdicts);
    for (int i = 0; i <= COUNT_OF(bad); i++) {
        const nonet_grid *grid = i < COUNT_OF(bad) ? &bad[i] : NULL;
        ck_assert(!grid || verdicts[i] == NONET_INVALID);
        ck_assert_int_eq(nonet_solve(grid, NULL), NONET_INVALID);
        ck_assert_int_eq(nonet_count_solutions(grid, 5), -1);
        ck_assert(!nonet_validate(grid, NULL) && !nonet_hints(grid, keep_going, NULL));
    }
    nonet_grid grid;
    ck_assert(!nonet_parse(NULL, 0, &grid, NULL));
    ck_assert(!nonet_generate((nonet_shape){2, 2}, NONET_HARD, 1, &grid));
    ck_assert(!nonet_generate((nonet_shape){5, 5}, NONET_EASY, 1, &grid));
    ck_assert(!nonet_generate(NONET_9X9, (nonet_level)99, 1, &grid));
}

TEST(many_are_solved_in_place_as_each_is_alone)
{
    enum {
        COUNT = 1100
    };
    static nonet_grid puzzles[COUNT];
    static nonet_grid grids[COUNT];
    nonet_verdict verdicts[COUNT];
    nonet_rng rng = nonet_rng_seeded(1, 0);
    for (int i = 0; i < COUNT; i++)
        grids[i] = puzzles[i] =
            i % 50 ? any_grid(&rng) : random_puzzle((nonet_shape){2, 3}, &rng, 20);
    nonet_solve_many(grids, COUNT, grids, verdicts);
    for (int i = 0; i < COUNT; i++) {
        REQUIRE(verdicts[i] == nonet_solve(&puzzles[i], NULL), "verdict %d", i);
        REQUIRE(verdicts[i] == NONET_NONE ? nonet_grid_equal(&grids[i], &puzzles[i])
                                          : solves(&grids[i], &puzzles[i]),
                "grid %d", i);
    }
}

static void *generate_and_follow_hints(void *shape)
{
    nonet_grid puzzle;
    if (!nonet_generate(*(nonet_shape *)shape, NONET_HARD, 7, &puzzle))
        return NULL;
    nonet_grid grid = puzzle;
    return nonet_hints(&puzzle, keep_going, &grid) && solves(&grid, &puzzle) ? shape : NULL;
}

TEST(hints_finish_new_puzzles_of_each_size_on_threads_at_once)
{
    nonet_shape shapes[] = {{3, 3}, {3, 3}, {2, 4}, {3, 4}, {4, 4}};
    pthread_t threads[COUNT_OF(shapes)];
    pthread_attr_t attributes;
    ck_assert_int_eq(pthread_attr_init(&attributes), 0);
    ck_assert_int_eq(pthread_attr_setstacksize(&attributes, 1 << 20), 0); /* as nonet.h asks */
    for (int i = 0; i < COUNT_OF(shapes); i++)
        ck_assert_int_eq(
            pthread_create(&threads[i], &attributes, generate_and_follow_hints, &shapes[i]), 0);
    pthread_attr_destroy(&attributes);
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        void *result;
        pthread_join(threads[i], &result);
        ck_assert_ptr_eq(result, &shapes[i]);
    }
}
