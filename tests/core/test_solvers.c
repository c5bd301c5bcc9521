#include "core/solve/backtrack.h"
#include "core/solve/diagnosis.h"
#include "support/test.h"

static int64_t count_by_backtracking(const nonet_grid *puzzle, int64_t limit)
{
    nonet_backtracker solver;
    nonet_backtrack_start(&solver, puzzle);
    int64_t count = 0;
    nonet_backtrack_event event;
    while (count < limit && (event = nonet_backtrack_step(&solver)) != NONET_BACKTRACK_EXHAUSTED)
        count += event == NONET_BACKTRACK_SOLVED;
    return count;
}

/* A random solution with some cells emptied and, now and then, one spoilt. */
static nonet_grid random_puzzle(nonet_shape shape, nonet_rng *rng, int blanks)
{
    nonet_grid grid = {.shape = shape};
    nonet_find_solutions(
        &grid, &(nonet_solver_options){.limit = 1, .rng = rng, .solutions = &grid, .keep = 1});
    int order[NONET_MAX_CELLS];
    nonet_rng_permutation(rng, order, nonet_shape_cells(shape));
    for (int i = 0; i < blanks; i++)
        grid.cells[order[i]] = 0;
    if (nonet_rng_below(rng, 3) == 0)
        grid.cells[order[0]] = (uint8_t)(1 + nonet_rng_below(rng, nonet_shape_size(shape)));
    return grid;
}

TEST(the_backtracker_tries_retreats_and_solves)
{
    nonet_grid puzzle = grid_of(CLASSIC);
    nonet_backtracker solver;
    nonet_backtrack_start(&solver, &puzzle);
    ck_assert_int_eq(nonet_backtrack_step(&solver), NONET_BACKTRACK_TRIED);
    ck_assert_int_eq(solver.cell, cell_at("r1c3"));
    ck_assert_int_eq(solver.grid.cells[solver.cell], 1);

    while (nonet_backtrack_step(&solver) < NONET_BACKTRACK_SOLVED)
        continue;
    ck_assert(solves(&solver.grid, &puzzle));
    ck_assert_int_eq(solver.tries - solver.retreats, 81 - nonet_grid_filled(&puzzle));

    while (nonet_backtrack_step(&solver) != NONET_BACKTRACK_EXHAUSTED)
        continue;
    ck_assert(nonet_grid_equal(&solver.grid, &puzzle));
}

TEST(both_solvers_find_the_288_grids_of_size_4)
{
    nonet_grid empty = {.shape = {2, 2}};
    ck_assert_int_eq(count_by_backtracking(&empty, 1000), 288);
    ck_assert_int_eq(nonet_count_solutions(&empty, 1000, NULL), 288);
    ck_assert_int_eq(nonet_count_solutions(&empty, 100, NULL), 100);
}

TEST(the_search_counts_as_the_backtracker_does)
{
    const nonet_shape shapes[] = {{2, 2}, {2, 3}, {3, 2}, {2, 4}, {3, 3}};
    nonet_rng rng = nonet_rng_seeded(1, 0);
    int verdicts[3] = {0};
    for (int round = 0; round < 600; round++) {
        nonet_shape shape = shapes[round % COUNT_OF(shapes)];
        int blanks = 1 + nonet_rng_below(&rng, nonet_shape_cells(shape) * 2 / 3);
        nonet_grid puzzle = random_puzzle(shape, &rng, blanks);
        nonet_grid solution;
        int64_t count = nonet_count_solutions(&puzzle, 20, &solution);
        REQUIRE(count == count_by_backtracking(&puzzle, 20), "round %d", round);
        REQUIRE(count == 0 || nonet_shape_size(shape) != 9 || solves(&solution, &puzzle),
                "round %d", round);
        verdicts[nonet_verdict_of(count)]++;
    }
    for (int i = 0; i < COUNT_OF(verdicts); i++)
        ck_assert_int_gt(verdicts[i], 30);
}

static nonet_diagnosis diagnose(const char *line)
{
    nonet_grid grid = grid_of(line);
    nonet_position position = nonet_position_of(&grid);
    return nonet_diagnose(&position);
}

TEST(a_verdict_comes_with_a_reason)
{
    ck_assert_int_eq(diagnose(CLASSIC).verdict, NONET_UNIQUE);
    ck_assert_int_eq(diagnose(NO_SOLUTION).verdict, NONET_NONE);
    nonet_diagnosis several = diagnose(TWO_SOLUTIONS);
    ck_assert_int_eq(several.verdict, NONET_MULTIPLE);
    ck_assert_str_eq(several.reason.text, "r4c6 can be 1 or 3");
}

TEST(a_contradiction_hidden_in_a_sparse_grid_is_found)
{
    const char *norvig =
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
    ck_assert_int_eq(diagnose(norvig).verdict, NONET_NONE);
}
