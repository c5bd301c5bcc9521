/* Making a puzzle from a full grid: its givens are removed in a random order, and those that the
 * solution needs in order to be the only one are restored. */
#ifndef NONET_CORE_GENERATE_GIVEN_REMOVER_H
#define NONET_CORE_GENERATE_GIVEN_REMOVER_H

#include "core/base/budget.h"
#include "core/base/rng.h"
#include "core/puzzle/puzzle.h"
#include "core/puzzle/symmetry.h"

/* A random full grid for a blank puzzle. Returns false if the budget is spent first. */
bool nonet_random_solution(const nonet_puzzle *puzzle, nonet_rng *rng, nonet_grid *grid,
                           nonet_budget budget);

typedef struct {
    const nonet_geometry *geometry;
    nonet_symmetry symmetry;
    int removable;                        /* givens that may still go */
    int tried;                            /* how many of `order` */
    nonet_set given_in[NONET_MAX_HOUSES]; /* digits */
    nonet_set blank_in[NONET_MAX_HOUSES]; /* slots */
    nonet_grid givens, solution;
    int order[NONET_MAX_CELLS];
} nonet_given_remover;

/* The geometry is borrowed. */
void nonet_remover_start(nonet_given_remover *remover, const nonet_geometry *geometry,
                         const nonet_grid *full, nonet_symmetry symmetry, int fewest_givens,
                         nonet_rng *rng);

/* Removes givens until one goes that might have been needed, which the caller must test. Returns
 * false when there is none left to try. */
bool nonet_remove_givens(nonet_given_remover *remover);

/* Restores the given that was last removed. */
void nonet_restore_given(nonet_given_remover *remover);

#endif
