#include "support/grids.h"

#include "core/generate/given_remover.h"
#include "core/solve/backtrack.h"
#include "support/test.h"

/* Returns one of the cells emptied. */
static int empty_some(nonet_grid *grid, nonet_rng *rng, int blanks)
{
    int order[NONET_MAX_CELLS];
    nonet_rng_permutation(rng, order, nonet_shape_cells(grid->shape));
    for (int i = 0; i < blanks; i++)
        grid->cells[order[i]] = 0;
    return order[0];
}

nonet_grid random_solution(const nonet_puzzle *blank, nonet_rng *rng)
{
    nonet_grid grid;
    ck_assert(nonet_random_solution(blank, rng, &grid, NONET_UNLIMITED));
    return grid;
}

nonet_grid random_puzzle(nonet_shape shape, nonet_rng *rng, int blanks)
{
    nonet_grid grid = random_solution(classic(&(nonet_grid){.shape = shape}), rng);
    int cell = empty_some(&grid, rng, blanks);
    if (nonet_rng_below(rng, 3) == 0)
        grid.cells[cell] = (uint8_t)(1 + nonet_rng_below(rng, nonet_shape_size(shape)));
    return grid;
}

nonet_grid patterned_puzzle(nonet_shape shape, nonet_rng *rng, int blanks)
{
    int size = nonet_shape_size(shape);
    nonet_grid grid = {.shape = shape};
    for (int cell = 0; cell < size * size; cell++) {
        int row = cell / size;
        grid.cells[cell] =
            (uint8_t)(1 + (row * shape.box_cols + row / shape.box_rows + cell % size) % size);
    }
    empty_some(&grid, rng, blanks);
    return grid;
}

nonet_grid any_grid(nonet_rng *rng)
{
    if (nonet_rng_below(rng, 2))
        return random_puzzle(NONET_9X9, rng, nonet_rng_below(rng, 82));
    nonet_geometry geometry;
    nonet_geometry_init(&geometry, NONET_9X9);
    nonet_grid grid = {.shape = NONET_9X9};
    for (int tries = nonet_rng_below(rng, 60); tries > 0; tries--) {
        int cell = nonet_rng_below(rng, 81);
        int digit = 1 + nonet_rng_below(rng, 9);
        if (!nonet_has(nonet_digits_seen(&grid, &geometry, cell), digit) ||
            nonet_rng_below(rng, 200) == 0)
            grid.cells[cell] = (uint8_t)digit;
    }
    return grid;
}

int64_t count_by_backtracking(const nonet_puzzle *puzzle, int64_t limit)
{
    nonet_backtracker solver;
    nonet_backtrack_start(&solver, puzzle, &puzzle->givens);
    int64_t count = 0;
    for (nonet_backtrack_event event;
         count < limit && (event = nonet_backtrack_step(&solver)) != NONET_BACKTRACK_EXHAUSTED;)
        count += event == NONET_BACKTRACK_SOLVED;
    return count;
}
