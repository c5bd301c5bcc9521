#include "core/generate.h"

#include "core/hint/hint.h"
#include "core/solve/search.h"

enum {
    MAX_ATTEMPTS = 20000,
    EASY_GIVENS_PERCENT = 46,
};

const char *nonet_symmetry_name(nonet_symmetry symmetry)
{
    static const char *const names[] = {"none", "rotational", "mirror", "diagonal"};
    return names[symmetry];
}

/* The cell that is given or blank together with `cell`; it may be the cell itself. */
static int partner_of(const nonet_recipe *recipe, int cell)
{
    int size = nonet_shape_size(recipe->shape);
    int row = cell / size;
    int col = cell % size;
    switch (recipe->symmetry) {
    case NONET_SYMMETRY_ROTATIONAL:
        return size * size - 1 - cell;
    case NONET_SYMMETRY_MIRROR:
        return row * size + size - 1 - col;
    case NONET_SYMMETRY_DIAGONAL:
        return col * size + row;
    default:
        return cell;
    }
}

/* Whether the blank `cell` can be something other than `digit`. Asking this about each cell just
 * emptied is quicker than counting solutions, as the known solution is not found again. */
static bool has_other_solution(const nonet_grid *puzzle, int cell, int digit)
{
    nonet_set removed[NONET_MAX_CELLS] = {0};
    removed[cell] = nonet_bit(digit);
    return nonet_search(puzzle, &(nonet_search_options){.limit = 1, .removed = removed}) > 0;
}

/* Empties cells of a full grid in a random order, keeping those that the one solution needs. */
static void dig(const nonet_recipe *recipe, nonet_rng *rng, nonet_grid *puzzle)
{
    const nonet_grid solution = *puzzle;
    int cell_count = nonet_shape_cells(recipe->shape);
    int fewest_givens = recipe->level == NONET_EASY ? cell_count * EASY_GIVENS_PERCENT / 100 : 0;
    int order[NONET_MAX_CELLS];
    nonet_rng_permutation(rng, order, cell_count);

    for (int i = 0; i < cell_count && nonet_grid_filled(puzzle) > fewest_givens; i++) {
        int cell = order[i];
        int partner = partner_of(recipe, cell);
        if (partner < cell)
            continue;
        puzzle->cells[cell] = puzzle->cells[partner] = 0;
        if (has_other_solution(puzzle, cell, solution.cells[cell]) ||
            (partner != cell && has_other_solution(puzzle, partner, solution.cells[partner]))) {
            puzzle->cells[cell] = solution.cells[cell];
            puzzle->cells[partner] = solution.cells[partner];
        }
    }
}

bool nonet_generate(const nonet_recipe *recipe, nonet_rng *rng, nonet_grid *puzzle)
{
    for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        nonet_grid grid = {.shape = recipe->shape};
        nonet_search(
            &grid, &(nonet_search_options){.limit = 1, .rng = rng, .solutions = &grid, .keep = 1});
        dig(recipe, rng, &grid);
        if (nonet_grade(&grid, recipe->level) == recipe->level) {
            *puzzle = grid;
            return true;
        }
    }
    return false;
}
