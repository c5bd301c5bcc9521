#include "core/solve/backtrack.h"
#include "core/solve/belief_propagation.h"
#include "core/solve/sat.h"
#include "core/solve/solver.h"
#include "support/grids.h"
#include "support/test.h"

TEST(the_backtracker_tries_retreats_and_solves)
{
    nonet_grid puzzle = grid_of(CLASSIC);
    nonet_backtracker solver;
    nonet_backtrack_start(&solver, classic(&puzzle), &puzzle);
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
    ck_assert_int_eq(count_by_backtracking(classic(&empty), 1000), 288);
    ck_assert_int_eq(nonet_count_solutions(&empty, 1000), 288);
    ck_assert_int_eq(nonet_count_solutions(&empty, 100), 100);
}

TEST(the_search_and_the_sat_solver_count_as_the_backtracker_does)
{
    const nonet_shape shapes[] = {{2, 2}, {2, 3}, {3, 2}, {2, 4}, {3, 3}};
    nonet_rng rng = nonet_rng_seeded(1, 0);
    int verdicts[3] = {0};
    for (int round = 0; round < 600; round++) {
        nonet_shape shape = shapes[round % COUNT_OF(shapes)];
        int blanks = 1 + nonet_rng_below(&rng, nonet_shape_cells(shape) * 2 / 3);
        nonet_grid puzzle = random_puzzle(shape, &rng, blanks);
        nonet_grid solution;
        nonet_solver_options options = {.limit = 20, .solutions = &solution, .keep = 1};
        int64_t count = nonet_find_solutions(start_of(&puzzle), &options, NONET_UNLIMITED);
        REQUIRE(nonet_grid_find_clash(&puzzle, &classic(&puzzle)->geometry, &(nonet_clash){0}) ||
                    count == nonet_sat_solve(start_of(&puzzle), &options, NONET_UNLIMITED),
                "SAT, round %d", round);
        REQUIRE(count == count_by_backtracking(classic(&puzzle), 20), "round %d", round);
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
    return nonet_diagnose(start_of(&grid), NONET_UNLIMITED);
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

TEST(every_size_is_solved)
{
    nonet_rng rng = nonet_rng_seeded(2, 0);
    for (int size = 4; size <= NONET_MAX_SIZE; size++) {
        nonet_shape shape = nonet_shape_for(size);
        if (!nonet_shape_is_valid(shape))
            continue;
        nonet_grid puzzle = patterned_puzzle(shape, &rng, size * size * 52 / 100);
        nonet_grid solution;
        ck_assert_int_ne(nonet_solve(&puzzle, &solution), NONET_NONE);
        REQUIRE(solves(&solution, &puzzle), "size %d", size);
        ck_assert_int_eq(
            nonet_sat_solve(start_of(&puzzle),
                            &(nonet_solver_options){.limit = 1, .solutions = &solution, .keep = 1},
                            NONET_UNLIMITED),
            1);
        REQUIRE(solves(&solution, &puzzle), "SAT, size %d", size);
    }
}

/* Returns how many candidates are likely, and how many of those are in the grid. */
static int count_likely(const nonet_grid *puzzle, const nonet_grid *solution, int *agreeing)
{
    nonet_board board;
    nonet_board_init(&board, start_of(puzzle));
    nonet_exact_cover cover;
    ck_assert(nonet_exact_cover_init(&cover, &board));
    nonet_marginal likely[NONET_MAX_CELLS];
    int count = nonet_likely_candidates(&cover, likely, NONET_UNLIMITED);
    for (int i = 0; i < count; i++) {
        const nonet_candidate *candidate = &cover.candidates[likely[i].candidate];
        *agreeing += solution->cells[candidate->cell] == candidate->digit;
        REQUIRE(i == 0 || likely[i].odds <= likely[i - 1].odds, "out of order");
    }
    nonet_exact_cover_free(&cover);
    return count;
}

TEST(belief_propagation_finds_the_solution_of_an_easy_puzzle)
{
    nonet_grid puzzle = grid_of(CLASSIC);
    nonet_grid solution = grid_of(CLASSIC_SOLVED);
    int agreeing = 0;
    ck_assert_int_eq(count_likely(&puzzle, &solution, &agreeing), 51);
    ck_assert_int_eq(agreeing, 51);
}

TEST(of_many_solutions_sat_finds_one_with_the_likeliest_digits)
{
    nonet_rng rng = nonet_rng_seeded(3, 0);
    int likely = 0;
    int agreeing = 0;
    for (int round = 0; round < 10; round++) {
        nonet_grid puzzle = patterned_puzzle((nonet_shape){4, 4}, &rng, 190);
        nonet_grid solution;
        nonet_solver_options options = {.limit = 1, .solutions = &solution, .keep = 1};
        ck_assert_int_eq(nonet_sat_solve(start_of(&puzzle), &options, NONET_UNLIMITED), 1);
        likely += count_likely(&puzzle, &solution, &agreeing);
    }
    ck_assert_int_gt(likely, 100);
    ck_assert_int_eq(agreeing, likely);
}

TEST(the_mini_grid_is_one_house_of_nine_cells)
{
    nonet_grid grid = {NONET_MINI, {0, 9, 0, 1, 2, 3, 0, 5, 6}};
    nonet_grid found[2];
    nonet_solver_options options = {.limit = 100, .solutions = found, .keep = 2};
    ck_assert_int_eq(nonet_find_solutions(start_of(&grid), &options, NONET_UNLIMITED), 6);
    ck_assert_mem_eq(found[0].cells, ((uint8_t[]){4, 9, 7, 1, 2, 3, 8, 5, 6}), 9);
    ck_assert_int_eq(nonet_sat_solve(start_of(&grid), &options, NONET_UNLIMITED), 6);
    ck_assert_int_eq(count_by_backtracking(classic(&grid), 100), 6);
}

static bool at_once(void *context)
{
    (void)context;
    return true;
}

TEST(a_spent_budget_ends_the_search)
{
    nonet_solver_options options = {.limit = INT64_MAX};
    ck_assert_int_eq(nonet_find_solutions(start_of(&(nonet_grid){.shape = {5, 5}}), &options,
                                          (nonet_budget){at_once}),
                     NONET_UNDECIDED);
    ck_assert_int_eq(nonet_sat_solve(start_of(&(nonet_grid){.shape = {3, 3}}), &options,
                                     (nonet_budget){at_once}),
                     NONET_UNDECIDED);
}
