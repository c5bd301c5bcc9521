/* Solving one puzzle of any size: a search first and, if that meets many dead ends, a check for
 * pigeonholes and a SAT solver. */
#ifndef NONET_CORE_SOLVE_SOLVER_H
#define NONET_CORE_SOLVE_SOLVER_H

#include "core/puzzle/board.h"
#include "core/solve/search.h"

/* The verdict when the budget was spent first. It reuses a value that no nonet_puzzle can have. */
#define NONET_NO_VERDICT NONET_INVALID

static inline nonet_verdict nonet_verdict_of(int64_t solution_count)
{
    if (solution_count == NONET_UNDECIDED)
        return NONET_NO_VERDICT;
    return solution_count == 0 ? NONET_NONE : solution_count == 1 ? NONET_UNIQUE : NONET_MULTIPLE;
}

/* "none", "unique" and so on. */
const char *nonet_verdict_name(nonet_verdict verdict);

/* Returns the number of solutions, up to the limit, or NONET_UNDECIDED if the budget is spent. */
int64_t nonet_find_solutions(const nonet_position *position, const nonet_solver_options *options,
                             nonet_budget budget);

/* Writes a solution if there is any. `solution` may be NULL. */
nonet_verdict nonet_solve_puzzle(const nonet_puzzle *puzzle, nonet_grid *solution,
                                 nonet_budget budget);

/* Whether a short search shows that a classic grid has exactly one solution. */
bool nonet_is_quickly_unique(const nonet_grid *givens, nonet_budget budget);

/* For a position with one solution: whether its givens alone have just one too. */
bool nonet_has_unique_givens(const nonet_position *position, nonet_budget budget);

/* A verdict, with a reason that a person can check. */
typedef struct {
    nonet_verdict verdict;
    nonet_phrase reason;
    nonet_grid solution; /* one of them, unless there is none */
} nonet_diagnosis;

nonet_diagnosis nonet_diagnose(const nonet_position *position, nonet_budget budget);

/* Explains a known verdict. For NONET_MULTIPLE, `solutions` are two different ones. */
nonet_phrase nonet_reason_for(const nonet_position *position, nonet_alphabet alphabet,
                              nonet_verdict verdict, const nonet_grid *solutions,
                              nonet_budget budget);

/* That reason if it is that some digits fit too few cells; or else nothing. */
nonet_phrase nonet_pigeonhole_reason(const nonet_position *position, nonet_alphabet alphabet);

#endif
