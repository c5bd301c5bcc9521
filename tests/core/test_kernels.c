#include <stdlib.h>
#include <string.h>

#include "core/solve/batch.h"
#include "core/solve/sat.h"
#include "core/solve/search.h"
#include "game/deal.h"
#include "support/grids.h"
#include "support/test.h"

/* The widest kernel's source, built for any processor, so that every machine tests its logic. */
nonet_kernel_function nonet_kernel_wide;

enum {
    MOST = 500
};
static nonet_grid puzzles[MOST];
static nonet_task expected[MOST];

static void run(nonet_kernel_function *kernel, nonet_task *tasks, int count, nonet_task_goal limit)
{
    for (int i = 0; i < count; i++)
        tasks[i] = (nonet_task){puzzles[i].cells};
    kernel(tasks, count, limit, NONET_UNLIMITED);
}

static void assert_right(const nonet_task *task, const nonet_grid *puzzle, int limit)
{
    nonet_solver_options options = {.limit = limit};
    int64_t count = nonet_search(start_of(puzzle), &options, INT64_MAX, NONET_UNLIMITED);
    REQUIRE(nonet_grid_find_clash(puzzle, &classic(puzzle)->geometry, &(nonet_clash){0})
                ? count == 0
                : count == nonet_sat_solve(start_of(puzzle), &options, NONET_UNLIMITED),
            "the search and the SAT solver differ");
    REQUIRE(task->count == count || task->count == NONET_UNDECIDED, "%d, not %d", task->count,
            (int)count);
    nonet_grid grid = *puzzle;
    memcpy(grid.cells, task->solution, NONET_TASK_CELLS);
    REQUIRE(task->count < 1 || solves(&grid, puzzle), "not a solution");
    grid = *puzzle;
    grid.cells[task->other_cell] = task->other_digit;
    REQUIRE(task->count < 2 || (task->other_digit != task->solution[task->other_cell] &&
                                nonet_solve(&grid, NULL) != NONET_NONE),
            "no second solution");
}

static void assert_same(nonet_kernel_function *kernel, int count, nonet_task_goal limit)
{
    /* On the heap and of just this size, so that a stray write is caught. */
    nonet_task *tasks = malloc((size_t)count * sizeof *tasks + 1);
    ck_assert_ptr_nonnull(tasks);
    run(kernel, tasks, count, limit);
    for (int i = 0; i < count; i++)
        REQUIRE(tasks[i].count == expected[i].count &&
                    memcmp(tasks[i].solution, expected[i].solution, NONET_TASK_CELLS) == 0,
                "task %d of %d", i, count);
    free(tasks);
}

static void assert_all_agree(int count, nonet_task_goal limit)
{
    for (int i = 0; nonet_kernel_at(i); i++) {
        if (nonet_kernel_at(i)->runs_here())
            assert_same(nonet_kernel_at(i)->solve, count, limit);
    }
    assert_same(nonet_kernel_wide, count, limit);
}

TEST(kernels_and_solvers_agree_on_grids_of_every_density)
{
    nonet_rng rng = nonet_rng_seeded(1, 0);
    int counts[4] = {0};
    for (int round = 0; round < trials(2); round++) {
        int limit = round == 1 ? 1 : 2;
        for (int i = 0; i < MOST; i++)
            puzzles[i] = any_grid(&rng);
        puzzles[0] = (nonet_grid){.shape = NONET_9X9};
        puzzles[1] = grid_of(CLASSIC_SOLVED);
        puzzles[2] = game_bank_pick(NONET_EXTREME, (uint64_t)round);
        run(nonet_kernel_at(0)->solve, expected, MOST, limit);
        for (int i = 0; i < MOST; i++) {
            assert_right(&expected[i], &puzzles[i], limit);
            counts[1 + expected[i].count]++;
        }
        assert_all_agree(MOST, limit);
    }
    ck_assert(counts[0] * 20 < counts[3] && counts[1] > 50 && counts[2] > 50);
}

TEST(a_batch_may_have_any_size)
{
    nonet_rng rng = nonet_rng_seeded(2, 0);
    for (int i = 0; i < MOST; i++)
        puzzles[i] = any_grid(&rng);
    run(nonet_kernel_at(0)->solve, expected, 65, 2);
    const int counts[] = {0, 1, 7, 8, 9, 15, 17, 31, 32, 33, 65};
    for (int i = 0; i < COUNT_OF(counts); i++)
        assert_all_agree(counts[i], 2);
}

TEST(a_search_that_blows_up_is_handed_over)
{
    puzzles[0] = grid_of(
        ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........");
    run(nonet_best_kernel()->solve, expected, 1, NONET_ONE_SOLUTION);
    ck_assert_int_eq(expected[0].count, NONET_UNDECIDED);
    run(nonet_solve_tasks, expected, 1, 2);
    ck_assert_int_eq(expected[0].count, 0);
}
