#include "core/generate/given_remover.h"

#include "core/solve/search.h"

/* It retries rather than fall back on SAT, whose answer could differ between machines. */
bool nonet_random_solution(const nonet_puzzle *puzzle, nonet_rng *rng, nonet_grid *grid,
                           nonet_budget budget)
{
    nonet_position start = nonet_position_of(puzzle);
    nonet_solver_options options = {.limit = 1, .rng = rng, .solutions = grid, .keep = 1};
    while (!nonet_is_spent(budget)) {
        if (nonet_search(&start, &options, puzzle->geometry.cell_count, budget) != NONET_UNDECIDED)
            return true;
    }
    return false;
}

void nonet_remover_start(nonet_given_remover *remover, const nonet_geometry *geometry,
                         const nonet_grid *full, nonet_symmetry symmetry, int fewest_givens,
                         nonet_rng *rng)
{
    remover->geometry = geometry;
    remover->symmetry = symmetry;
    remover->removable = geometry->cell_count - fewest_givens;
    remover->tried = 0;
    remover->givens = remover->solution = *full;
    for (int house = 0; house < geometry->house_count; house++) {
        remover->given_in[house] = nonet_all_digits(geometry->digit_count);
        remover->blank_in[house] = 0;
    }
    nonet_rng_permutation(rng, remover->order, geometry->cell_count);
}

/* The cell that is given or blank together with `cell`; it may be the cell itself. */
static int partner_of(const nonet_given_remover *remover, int cell)
{
    return nonet_partner_of(remover->symmetry, remover->geometry->size, cell);
}

/* Empties the cell and its partner if they are given, and gives them back if they are empty. */
static void toggle(nonet_given_remover *remover, int cell)
{
    const nonet_geometry *geometry = remover->geometry;
    int pair[] = {cell, partner_of(remover, cell)};
    for (int i = 0; i < (pair[0] == pair[1] ? 1 : 2); i++) {
        uint8_t digit = remover->solution.cells[pair[i]];
        remover->givens.cells[pair[i]] ^= digit;
        remover->removable += remover->givens.cells[pair[i]] ? 1 : -1;
        for (int j = 0; j < geometry->house_count_of[pair[i]]; j++) {
            int house = geometry->houses_of[pair[i]][j];
            remover->given_in[house] ^= nonet_bit(digit);
            remover->blank_in[house] ^= nonet_bit(geometry->slots_of[pair[i]][j]);
        }
    }
}

static nonet_set seen_from(const nonet_given_remover *remover, int cell)
{
    nonet_set seen = 0;
    FOR_EACH_HOUSE_OF (house, remover->geometry, cell)
        seen |= remover->given_in[house];
    return seen;
}

/* A cell that is a hidden single once emptied was not needed, and takes no solver to tell. About
 * half of them are. */
static bool is_single(const nonet_given_remover *remover, int cell)
{
    const nonet_geometry *geometry = remover->geometry;
    nonet_set digit = nonet_bit(remover->solution.cells[cell]);
    for (int i = geometry->house_count_of[cell] - 1; i >= 0; i--) {
        int house = geometry->houses_of[cell][i];
        nonet_set seen_by_all = digit;
        FOR_EACH_BIT (slot, remover->blank_in[house] & ~nonet_bit(geometry->slots_of[cell][i]))
            seen_by_all &= seen_from(remover, geometry->cells_of[house][slot]);
        if (seen_by_all)
            return true;
    }
    return false;
}

bool nonet_remove_givens(nonet_given_remover *remover)
{
    while (remover->tried < remover->geometry->cell_count && remover->removable > 0) {
        int cell = remover->order[remover->tried++];
        int partner = partner_of(remover, cell);
        if (partner < cell)
            continue;
        toggle(remover, cell);
        if (!is_single(remover, cell) || (partner != cell && !is_single(remover, partner)))
            return true;
    }
    return false;
}

void nonet_restore_given(nonet_given_remover *remover)
{
    toggle(remover, remover->order[remover->tried - 1]);
}
