#include "core/solve/solver.h"

#include "core/solve/sat.h"

enum {
    /* Dead ends times cells: a few milliseconds, which is what the SAT solver needs to start. */
    SEARCH_BUDGET = 200000,
    QUICK_DEAD_ENDS = 2000,
};

int64_t nonet_find_solutions(const nonet_position *position, const nonet_solver_options *options)
{
    int64_t count =
        nonet_search(position, options, SEARCH_BUDGET / position->puzzle->geometry.cell_count);
    if (count == NONET_UNDECIDED && !nonet_is_due(options->deadline))
        count = nonet_sat_solve(position, options);
    /* The SAT solver ran out of memory. The search needs none. */
    if (count == NONET_UNDECIDED && !nonet_is_due(options->deadline))
        count = nonet_search(position, options, INT64_MAX);
    return count;
}

nonet_verdict nonet_solve_puzzle(const nonet_puzzle *puzzle, nonet_grid *solution)
{
    nonet_position position = nonet_position_of(puzzle);
    nonet_solver_options options = {.limit = 2, .solutions = solution, .keep = solution != NULL};
    return nonet_verdict_of(nonet_find_solutions(&position, &options));
}

bool nonet_is_quickly_unique(const nonet_grid *givens)
{
    nonet_puzzle puzzle;
    nonet_puzzle_init(&puzzle, givens);
    nonet_position position = nonet_position_of(&puzzle);
    return nonet_search(&position, &(nonet_solver_options){.limit = 2}, QUICK_DEAD_ENDS) == 1;
}

static bool has_progress(const nonet_position *position)
{
    bool removes = false;
    for (int cell = 0; cell < nonet_shape_cells(position->grid.shape); cell++)
        removes = removes || position->removed[cell];
    return removes || !nonet_grid_equal(&position->puzzle->givens, &position->grid);
}

void nonet_board_init_solvable(nonet_board *board, const nonet_position *position)
{
    nonet_board_init(board, position);
    board->unique =
        !has_progress(position) || nonet_solve_puzzle(position->puzzle, NULL) == NONET_UNIQUE;
}

const char *nonet_verdict_name(nonet_verdict verdict)
{
    static const char *const names[] = {"none", "unique", "multiple", "invalid"};
    return names[verdict];
}

static bool house_holds(const nonet_board *board, int house, int digit)
{
    for (int slot = 0; slot < board->geometry->digit_count; slot++) {
        if (board->grid.cells[board->geometry->cells_of[house][slot]] == digit)
            return true;
    }
    return false;
}

static nonet_phrase why_none(const nonet_position *position, nonet_alphabet alphabet)
{
    const nonet_geometry *geometry = &position->puzzle->geometry;
    nonet_clash clash;
    if (nonet_grid_find_clash(&position->grid, geometry, &clash))
        return nonet_clash_phrase(geometry, &clash, alphabet);

    nonet_board board;
    nonet_board_init(&board, position);

    for (int cell = 0; cell < geometry->cell_count; cell++) {
        if (board.grid.cells[cell] == 0 && board.candidates[cell] == 0)
            return nonet_phrase_of("no digit fits %s", nonet_cell_name(geometry->size, cell).text);
    }
    for (int house = 0; house < geometry->house_count; house++) {
        for (int digit = 1; digit <= geometry->digit_count; digit++) {
            if (board.places[house][digit] == 0 && !house_holds(&board, house, digit))
                return nonet_phrase_of("%c has no place in %s",
                                       nonet_alphabet_symbols(alphabet)[digit],
                                       nonet_house_name(geometry, house).text);
        }
    }
    return nonet_phrase_of("no digits clash, but every way to fill the grid fails");
}

static nonet_phrase why_multiple(const nonet_grid solutions[2], nonet_alphabet alphabet)
{
    int cell = nonet_grid_first_difference(&solutions[0], &solutions[1]);
    int one = solutions[0].cells[cell];
    int other = solutions[1].cells[cell];
    const char *symbols = nonet_alphabet_symbols(alphabet);
    return nonet_phrase_of("%s can be %c or %c",
                           nonet_cell_name(nonet_shape_size(solutions[0].shape), cell).text,
                           symbols[one < other ? one : other], symbols[one < other ? other : one]);
}

nonet_phrase nonet_reason_for(const nonet_position *position, nonet_alphabet alphabet,
                              nonet_verdict verdict, const nonet_grid solutions[2])
{
    if (verdict == NONET_UNIQUE)
        return nonet_phrase_of("%d givens fix every cell", nonet_grid_filled(&position->grid));
    return verdict == NONET_NONE ? why_none(position, alphabet) : why_multiple(solutions, alphabet);
}

nonet_diagnosis nonet_diagnose(const nonet_position *position)
{
    nonet_grid solutions[2] = {position->grid};
    nonet_solver_options options = {.limit = 2, .solutions = solutions, .keep = 2};
    nonet_verdict verdict = nonet_verdict_of(nonet_find_solutions(position, &options));
    return (nonet_diagnosis){
        verdict, nonet_reason_for(position, NONET_FROM_ONE, verdict, solutions), solutions[0]};
}
