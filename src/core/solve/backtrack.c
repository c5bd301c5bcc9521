#include "core/solve/backtrack.h"

void nonet_backtrack_start(nonet_backtracker *solver, const nonet_geometry *geometry,
                           const nonet_grid *start)
{
    *solver =
        (nonet_backtracker){.grid = *start, .cell = -1, .geometry = geometry, .next_digit = 1};
    for (int cell = 0; cell < solver->geometry->cell_count; cell++) {
        if (start->cells[cell] == 0)
            solver->blanks[solver->blank_count++] = cell;
    }

    /* Only new digits are tested for safety, so givens that clash must be caught here. */
    nonet_clash clash;
    if (nonet_grid_find_clash(start, geometry, &clash))
        solver->next_digit = geometry->digit_count + 1;
}

static nonet_backtrack_event try_digit(nonet_backtracker *solver, int digit)
{
    solver->cell = solver->blanks[solver->depth++];
    solver->grid.cells[solver->cell] = (uint8_t)digit;
    solver->next_digit = 1;
    solver->tries++;
    return NONET_BACKTRACK_TRIED;
}

static nonet_backtrack_event retreat(nonet_backtracker *solver)
{
    if (solver->depth == 0)
        return NONET_BACKTRACK_EXHAUSTED;
    solver->cell = solver->blanks[--solver->depth];
    solver->next_digit = solver->grid.cells[solver->cell] + 1;
    solver->grid.cells[solver->cell] = 0;
    solver->retreats++;
    return NONET_BACKTRACK_RETREATED;
}

nonet_backtrack_event nonet_backtrack_step(nonet_backtracker *solver)
{
    int highest = solver->geometry->digit_count;
    if (solver->next_digit > highest)
        return retreat(solver);

    if (solver->depth == solver->blank_count) {
        solver->next_digit = highest + 1; /* so that the next step backs out of this solution */
        return NONET_BACKTRACK_SOLVED;
    }

    int cell = solver->blanks[solver->depth];
    nonet_set unsafe = nonet_digits_seen(&solver->grid, solver->geometry, cell);
    for (int digit = solver->next_digit; digit <= highest; digit++) {
        if (!nonet_has(unsafe, digit))
            return try_digit(solver, digit);
    }
    return retreat(solver);
}
