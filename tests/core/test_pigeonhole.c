#include "core/solve/pigeonhole.h"
#include "core/solve/solver.h"
#include "support/grids.h"
#include "support/test.h"

/* Hall's theorem, by trying every set of digits in every house. */
static bool has_one_by_subsets(const nonet_board *board)
{
    const nonet_geometry *geometry = board->geometry;
    for (int house = 0; house < geometry->house_count; house++) {
        for (nonet_set digits = 2; digits <= nonet_all_digits(geometry->size); digits += 2) {
            int cells = 0;
            for (int slot = 0; slot < geometry->size; slot++) {
                int cell = geometry->cells_of[house][slot];
                int digit = board->grid.cells[cell];
                cells += ((digit ? nonet_bit(digit) : board->candidates[cell]) & digits) != 0;
            }
            if (cells < nonet_count(digits))
                return true;
        }
    }
    return false;
}

/* Random digits, none of which clash. */
static nonet_grid scattered(nonet_shape shape, nonet_rng *rng, int tries)
{
    nonet_grid grid = {.shape = shape};
    const nonet_geometry *geometry = &classic(&grid)->geometry;
    for (int i = 0; i < tries; i++) {
        nonet_grid next = grid;
        next.cells[nonet_rng_below(rng, geometry->cell_count)] =
            (uint8_t)(1 + nonet_rng_below(rng, geometry->size));
        if (!nonet_grid_find_clash(&next, geometry, &(nonet_clash){0}))
            grid = next;
    }
    return grid;
}

TEST(it_finds_all_that_show_and_never_refutes_a_grid_with_a_solution)
{
    nonet_rng rng = nonet_rng_seeded(1, 0);
    int direct = 0;
    int indirect = 0;
    int solvable = 0;
    for (int round = 0; round < 2000; round++) {
        nonet_grid grid = scattered((nonet_shape){2, 3}, &rng, 10 + round % 12);
        nonet_board board;
        nonet_board_init(&board, start_of(&grid));
        nonet_pigeonhole found = {0};
        bool refuted = nonet_find_pigeonhole(start_of(&grid), &found);
        REQUIRE(has_one_by_subsets(&board) == (found.is_direct && found.house >= 0), "%d", round);
        REQUIRE(!refuted || nonet_search(start_of(&grid), &(nonet_solver_options){.limit = 1},
                                         INT64_MAX, NONET_UNLIMITED) == 0,
                "round %d", round);
        direct += found.is_direct;
        indirect += refuted && !found.is_direct;
        solvable += !refuted;
    }
    REQUIRE(direct > 30 && indirect > 20 && solvable > 30, "%d %d %d", direct, indirect, solvable);
}

TEST(one_digit_can_fit_too_few_columns)
{
    nonet_grid grid = {.shape = NONET_9X9};
    nonet_position position = *start_of(&grid);
    for (int cell = 0; cell < 81; cell++) {
        if (cell / 9 % 3 == 0 && cell % 9 != 0 && cell % 9 != 3)
            position.removed[cell] = nonet_bit(5);
    }
    ck_assert_str_eq(nonet_diagnose(&position, NONET_UNLIMITED).reason.text,
                     "in rows 1, 4 and 7, 5 fits only 2 columns");
}
