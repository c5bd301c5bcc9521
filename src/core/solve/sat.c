#include "core/solve/sat.h"

#include <picosat.h>
#include <setjmp.h>
#include <stdalign.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#include "core/puzzle/demands.h"
#include "core/solve/belief_propagation.h"

/* Memory for a library that cannot cope with running out: every block can be freed at once. Starts
 * zeroed; then set `when_exhausted`. */
typedef struct {
    struct nonet_block *blocks;
    jmp_buf when_exhausted;
} nonet_pool;

/* Stands before each block's memory. */
typedef struct nonet_block {
    alignas(max_align_t) struct nonet_block *next;
    struct nonet_block **link; /* the pointer that points here */
} block;

/* As malloc, realloc and free, in the form that PicoSAT asks for. None of them returns NULL. */
static void *pool_malloc(void *pool, size_t size)
{
    nonet_pool *owner = pool;
    block *fresh = malloc(sizeof *fresh + size);
    if (!fresh)
        longjmp(owner->when_exhausted, 1);
    *fresh = (block){owner->blocks, &owner->blocks};
    if (fresh->next)
        fresh->next->link = &fresh->next;
    owner->blocks = fresh;
    return fresh + 1;
}

static void pool_free(void *pool, void *memory, size_t size)
{
    (void)pool, (void)size;
    if (!memory)
        return;
    block *old = (block *)memory - 1;
    *old->link = old->next;
    if (old->next)
        old->next->link = old->link;
    free(old);
}

static void *pool_realloc(void *pool, void *memory, size_t old_size, size_t size)
{
    void *moved = pool_malloc(pool, size);
    if (memory)
        memcpy(moved, memory, old_size < size ? old_size : size);
    pool_free(pool, memory, old_size);
    return moved;
}

static void pool_free_all(nonet_pool *pool)
{
    while (pool->blocks) {
        block *next = pool->blocks->next;
        free(pool->blocks);
        pool->blocks = next;
    }
}

typedef struct {
    PicoSAT *sat;
    nonet_exact_cover cover;
    nonet_budget budget;
} formula;

/* Each candidate is a variable. PicoSAT numbers those from 1, and negates one by its sign. */
static int variable_of(int candidate)
{
    return candidate + 1;
}

static void require_exactly_one(PicoSAT *sat, const nonet_constraint *constraint)
{
    const uint16_t *members = constraint->members;
    for (int i = 0; i < constraint->count; i++)
        picosat_add(sat, variable_of(members[i]));
    picosat_add(sat, 0);
    for (int i = 0; i < constraint->count; i++) {
        for (int j = 0; j < i; j++)
            picosat_add_arg(sat, -variable_of(members[i]), -variable_of(members[j]), 0);
    }
}

static void add_literal(int literal, void *sat)
{
    picosat_add(sat, literal);
}

static int literal_of(int cell, int digit, const nonet_clauses *clauses)
{
    const nonet_exact_cover *cover = clauses->source;
    if (nonet_has(cover->board->candidates[cell], digit))
        return variable_of(nonet_candidate_at(cover, cell, digit));
    return cover->board->grid.cells[cell] == digit ? clauses->truth : -clauses->truth;
}

/* Adds what the puzzle demands beyond its houses. Returns false if the budget is spent. */
static bool require_rules(const formula *f)
{
    const nonet_puzzle *puzzle = f->cover.board->puzzle;
    int truth = variable_of(f->cover.candidate_count);
    nonet_clauses clauses = {
        puzzle->geometry.digit_count, truth, truth, literal_of, &f->cover, add_literal, f->sat};
    picosat_add_arg(f->sat, truth, 0);
    if (puzzle->geometry.has_other_peers)
        nonet_encode_other_peers(&puzzle->geometry, &clauses);
    for (int i = 0; i < puzzle->rules.count; i++) {
        if (nonet_is_spent(f->budget))
            return false;
        nonet_encode_rule(puzzle, i, &clauses);
    }
    return true;
}

/* Also forbids that solution, so that the next one differs. */
static nonet_grid take_solution(const formula *f)
{
    const nonet_board *board = f->cover.board;
    nonet_grid solution = board->grid;
    for (int i = 0; i < f->cover.candidate_count; i++) {
        if (picosat_deref(f->sat, variable_of(i)) > 0)
            solution.cells[f->cover.candidates[i].cell] = f->cover.candidates[i].digit;
    }
    for (int cell = 0; cell < board->geometry->cell_count; cell++) {
        if (!board->grid.cells[cell])
            picosat_add(f->sat,
                        -variable_of(nonet_candidate_at(&f->cover, cell, solution.cells[cell])));
    }
    picosat_add(f->sat, 0);
    return solution;
}

static int is_spent(void *budget)
{
    return nonet_is_spent(*(const nonet_budget *)budget);
}

/* A large grid often has many solutions, and is far quicker to finish if its likeliest digits are
 * assumed. Of assumptions that conflict, the least likely is dropped. */
static int solve_from_likely(const formula *f)
{
    nonet_marginal likely[NONET_MAX_CELLS];
    int count = nonet_likely_candidates(&f->cover, likely, f->budget);
    while (count > 0) {
        if (nonet_is_spent(f->budget))
            return PICOSAT_UNKNOWN;
        for (int i = 0; i < count; i++)
            picosat_assume(f->sat, variable_of(likely[i].candidate));
        int answer = picosat_sat(f->sat, -1);
        if (answer != PICOSAT_UNSATISFIABLE)
            return answer;
        int failed = count - 1;
        while (failed >= 0 &&
               !picosat_failed_assumption(f->sat, variable_of(likely[failed].candidate)))
            failed--;
        if (failed < 0)
            break;
        for (count--; failed < count; failed++)
            likely[failed] = likely[failed + 1];
    }
    return picosat_sat(f->sat, -1);
}

static int64_t count_solutions(formula *f, const nonet_solver_options *options)
{
    picosat_set_interrupt(f->sat, &f->budget, is_spent);
    if (options->max_propagations)
        picosat_set_propagation_limit(f->sat, (unsigned long long)options->max_propagations);
    for (int i = 0; i < f->cover.constraint_count; i++) {
        if (i % 64 == 0 && nonet_is_spent(f->budget))
            return NONET_UNDECIDED;
        if (!f->cover.constraints[i].is_met)
            require_exactly_one(f->sat, &f->cover.constraints[i]);
    }
    if (f->cover.board->puzzle->rules.count > 0 && !require_rules(f))
        return NONET_UNDECIDED;

    for (int64_t found = 0; found < options->limit; found++) {
        int answer = nonet_is_spent(f->budget) ? PICOSAT_UNKNOWN
                     : found == 0              ? solve_from_likely(f)
                                               : picosat_sat(f->sat, -1);
        if (answer != PICOSAT_SATISFIABLE)
            return answer == PICOSAT_UNSATISFIABLE ? found : NONET_UNDECIDED;
        nonet_grid solution = take_solution(f);
        if (found < options->keep)
            options->solutions[found] = solution;
        if (options->progress)
            *options->progress = found + 1;
    }
    return options->limit;
}

/* PicoSAT would abort the program if it were refused memory, so the pool jumps out of it. */
static int64_t count_in_pool(formula *f, nonet_pool *pool, const nonet_solver_options *options)
{
    if (setjmp(pool->when_exhausted))
        return NONET_UNDECIDED;
    f->sat = picosat_minit(pool, pool_malloc, pool_realloc, pool_free);
    return count_solutions(f, options);
}

int64_t nonet_sat_solve(const nonet_position *position, const nonet_solver_options *options,
                        nonet_budget budget)
{
    nonet_board board;
    nonet_board_init(&board, position);
    formula f = {.budget = budget};
    nonet_pool pool = {0};
    int64_t count = nonet_exact_cover_init(&f.cover, &board) ? count_in_pool(&f, &pool, options)
                                                             : NONET_UNDECIDED;
    pool_free_all(&pool);
    nonet_exact_cover_free(&f.cover);
    return count;
}
