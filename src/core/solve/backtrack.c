#include "core/solve/backtrack.h"

#include "core/puzzle/violation.h"

void nonet_backtrack_start(nonet_backtracker *solver, const nonet_puzzle *puzzle,
                           const nonet_grid *start)
{
    *solver = (nonet_backtracker){.grid = *start, .cell = -1, .puzzle = puzzle, .next_digit = 1};
    for (int cell = 0; cell < puzzle->geometry.cell_count; cell++) {
        if (start->cells[cell] == 0)
            solver->blanks[solver->blank_count++] = cell;
    }

    /* Only new digits are tested for safety, so givens that clash must be caught here. */
    if (nonet_say_violation(puzzle, start, NONET_FROM_ONE).text[0])
        solver->next_digit = puzzle->geometry.digit_count + 1;
}

/* Whether the digit, in the empty cell, would break a rule such as a cage's sum. */
static bool breaks_rule(nonet_backtracker *solver, int cell, int digit)
{
    const nonet_puzzle *puzzle = solver->puzzle;
    bool breaks = false;
    solver->grid.cells[cell] = (uint8_t)digit;
    for (int i = 0; i < puzzle->rules.count && !breaks; i++)
        breaks = nonet_rule_reaches(puzzle, i, cell) &&
                 nonet_say_broken(puzzle, i, &solver->grid).text[0];
    solver->grid.cells[cell] = 0;
    return breaks;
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
    int highest = solver->puzzle->geometry.digit_count;
    if (solver->next_digit > highest)
        return retreat(solver);

    if (solver->depth == solver->blank_count) {
        solver->next_digit = highest + 1; /* so that the next step backs out of this solution */
        return NONET_BACKTRACK_SOLVED;
    }

    int cell = solver->blanks[solver->depth];
    nonet_set unsafe = nonet_digits_seen(&solver->grid, &solver->puzzle->geometry, cell);
    for (int digit = solver->next_digit; digit <= highest; digit++) {
        if (!nonet_has(unsafe, digit) && !breaks_rule(solver, cell, digit))
            return try_digit(solver, digit);
    }
    return retreat(solver);
}
