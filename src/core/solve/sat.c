#include "core/solve/sat.h"

#include <picosat/picosat.h>

#include "core/puzzle/board.h"
#include "core/solve/belief_propagation.h"
#include "core/solve/pool.h"

/* One variable for each candidate: true if the cell is that digit. */
typedef struct {
    PicoSAT *sat;
    nonet_board board;
    int first_variable[NONET_MAX_CELLS];
} formula;

static int variable_of(const formula *f, int cell, int digit)
{
    return f->first_variable[cell] +
           nonet_count(f->board.candidates[cell] & (nonet_bit(digit) - 1));
}

static void require_exactly_one(PicoSAT *sat, const int *variables, int count)
{
    for (int i = 0; i < count; i++)
        picosat_add(sat, variables[i]);
    picosat_add(sat, 0);
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < i; j++)
            picosat_add_arg(sat, -variables[i], -variables[j], 0);
    }
}

static void describe_cells(formula *f)
{
    int next = 1;
    for (int cell = 0; cell < f->board.geometry.cell_count; cell++) {
        int variables[NONET_MAX_SIZE];
        int count = 0;
        f->first_variable[cell] = next;
        while (count < nonet_count(f->board.candidates[cell]))
            variables[count++] = next++;
        if (!f->board.grid.cells[cell])
            require_exactly_one(f->sat, variables, count);
    }
}

static void describe_house(const formula *f, int house)
{
    const nonet_geometry *geometry = &f->board.geometry;
    nonet_set missing = nonet_all_digits(geometry->size);
    for (int slot = 0; slot < geometry->size; slot++)
        missing &= ~nonet_bit(f->board.grid.cells[geometry->cells_of[house][slot]]);
    FOR_EACH_BIT (digit, missing) {
        int variables[NONET_MAX_SIZE];
        int count = 0;
        FOR_EACH_BIT (slot, f->board.places[house][digit])
            variables[count++] = variable_of(f, geometry->cells_of[house][slot], digit);
        require_exactly_one(f->sat, variables, count);
    }
}

/* Also forbids that solution, so that the next one differs. */
static nonet_grid take_solution(const formula *f)
{
    nonet_grid solution = f->board.grid;
    for (int cell = 0; cell < f->board.geometry.cell_count; cell++) {
        FOR_EACH_BIT (digit, f->board.candidates[cell]) {
            if (picosat_deref(f->sat, variable_of(f, cell, digit)) > 0)
                solution.cells[cell] = (uint8_t)digit;
        }
    }
    for (int cell = 0; cell < f->board.geometry.cell_count; cell++) {
        if (!f->board.grid.cells[cell])
            picosat_add(f->sat, -variable_of(f, cell, solution.cells[cell]));
    }
    picosat_add(f->sat, 0);
    return solution;
}

static int is_due(void *deadline)
{
    return nonet_is_due(*(const nonet_deadline *)deadline);
}

/* A large grid often has many solutions, and is far quicker to finish from the likeliest digits.
 * Of bets that cannot all hold the least sure is dropped. What was learnt stays true. */
static int solve_with_bets(const formula *f)
{
    nonet_marginal bets[NONET_MAX_CELLS];
    int count = nonet_likely_candidates(&f->board, bets);
    while (count > 0) {
        for (int i = 0; i < count; i++)
            picosat_assume(f->sat, variable_of(f, bets[i].cell, bets[i].digit));
        int answer = picosat_sat(f->sat, -1);
        if (answer != PICOSAT_UNSATISFIABLE)
            return answer;
        int lost = count - 1;
        while (lost >= 0 && !picosat_failed_assumption(
                                f->sat, variable_of(f, bets[lost].cell, bets[lost].digit)))
            lost--;
        if (lost < 0)
            break;
        for (count--; lost < count; lost++)
            bets[lost] = bets[lost + 1];
    }
    return picosat_sat(f->sat, -1);
}

static int64_t count_solutions(formula *f, const nonet_solver_options *options)
{
    nonet_deadline deadline = options->deadline;
    picosat_set_interrupt(f->sat, &deadline, is_due);
    describe_cells(f);
    for (int house = 0; house < f->board.geometry.house_count; house++)
        describe_house(f, house);

    for (int64_t found = 0; found < options->limit; found++) {
        int answer = nonet_is_due(deadline) ? PICOSAT_UNKNOWN
                     : found == 0           ? solve_with_bets(f)
                                            : picosat_sat(f->sat, -1);
        if (answer != PICOSAT_SATISFIABLE)
            return answer == PICOSAT_UNSATISFIABLE ? found : NONET_UNDECIDED;
        nonet_grid solution = take_solution(f);
        if (found < options->keep)
            options->solutions[found] = solution;
    }
    return options->limit;
}

/* PicoSAT would abort the program if it were refused memory, so the pool jumps out of it. */
static int64_t count_in_pool(formula *f, nonet_pool *pool, const nonet_solver_options *options)
{
    if (setjmp(pool->when_exhausted))
        return NONET_UNDECIDED;
    f->sat = picosat_minit(pool, nonet_pool_malloc, nonet_pool_realloc, nonet_pool_free);
    return count_solutions(f, options);
}

int64_t nonet_sat_solve(const nonet_grid *puzzle, const nonet_solver_options *options)
{
    nonet_position position = nonet_position_of(puzzle);
    for (int cell = 0; options->removed && cell < nonet_shape_cells(puzzle->shape); cell++)
        position.removed[cell] = options->removed[cell];
    formula f;
    nonet_board_init(&f.board, &position);

    nonet_pool pool = {0};
    int64_t count = count_in_pool(&f, &pool, options);
    nonet_pool_free_all(&pool);
    return count;
}
