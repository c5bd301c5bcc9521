#include "core/generate/variant.h"

#include "core/generate/given_remover.h"
#include "core/hint/level.h"
#include "core/rules/invent/areas.h"
#include "core/solve/search.h"

enum {
    LAYOUTS = 20,           /* to try: some have no solution, or one that is slow to find */
    FILL_DEAD_ENDS = 150,   /* in each of those */
    PROOF_DEAD_ENDS = 1000, /* a puzzle that takes more to prove unique is passed over */
    REMOVALS = 8,           /* of all the givens that can go, from one solution */
    CLUE_CHANGES = 150,
    EASY_CLUE_CHANGES = 4, /* after which an easy puzzle gets givens instead */
    EASY_GIVENS_PERCENT = 40,
};

typedef struct {
    nonet_puzzle *puzzle;
    nonet_set variants;
    nonet_level level;
    nonet_symmetry symmetry;
    nonet_rng *rng;
    nonet_budget budget;
    nonet_grid solution;
} attempt;

static void set_rules(const attempt *a, const nonet_rule_list *rules)
{
    nonet_puzzle_init(a->puzzle, &(nonet_grid){.shape = a->puzzle->givens.shape});
    if (rules)
        nonet_puzzle_add_rules(a->puzzle, rules);
}

static bool lay_out_and_fill(attempt *a)
{
    for (int i = 0; i < LAYOUTS && !nonet_is_spent(a->budget); i++) {
        set_rules(a, NULL);
        FOR_EACH_BIT (index, a->variants) {
            if (nonet_variant_at(index)->lay_out)
                nonet_variant_at(index)->lay_out(a->puzzle, a->rng);
        }
        nonet_position start = nonet_position_of(a->puzzle);
        nonet_solver_options options = {
            .limit = 1, .rng = a->rng, .solutions = &a->solution, .keep = 1};
        if (nonet_search(&start, &options, FILL_DEAD_ENDS, a->budget) == 1)
            return true;
    }
    return false;
}

/* The search alone is asked, as its dead ends are the same on every machine. */
static bool is_unique(const attempt *a)
{
    nonet_position start = nonet_position_of(a->puzzle);
    return nonet_search(&start, &(nonet_solver_options){.limit = 2}, PROOF_DEAD_ENDS, a->budget) ==
           1;
}

/* How far the techniques up to hard get. They are quick, and need no proof of one solution. */
typedef struct {
    nonet_level level; /* of the hardest that was used */
    nonet_cells empty;
    int candidates;
} outcome;

static outcome reason(const attempt *a)
{
    nonet_position start = nonet_position_of(a->puzzle);
    nonet_board board;
    nonet_board_init(&board, &start);
    outcome result = {
        nonet_advance(&board, a->level < NONET_HARD ? a->level : NONET_HARD, a->budget)};
    for (int cell = 0; cell < board.geometry->cell_count; cell++) {
        if (!board.grid.cells[cell])
            result.empty |= nonet_cell_bit(cell);
        result.candidates += nonet_count(board.candidates[cell]);
    }
    return result;
}

/* NONET_UNGRADED if it is above the level that is wanted, or has several solutions. */
static nonet_level grade(const attempt *a)
{
    if (a->level > NONET_HARD)
        return is_unique(a) ? nonet_grade(a->puzzle, a->level, a->budget) : NONET_UNGRADED;
    outcome quick = reason(a);
    return nonet_any(quick.empty) ? NONET_UNGRADED : quick.level;
}

/* ---- Puzzles of givens ---- */

/* Gives a cell where reasoning is stuck, and its partner, until the puzzle is not too hard. */
static nonet_level add_givens(const attempt *a)
{
    nonet_level level;
    while ((level = grade(a)) > a->level && !nonet_is_spent(a->budget)) {
        int cell = nonet_random_cell(reason(a).empty, a->rng);
        int partner = nonet_partner_of(a->symmetry, a->puzzle->geometry.size, cell);
        a->puzzle->givens.cells[cell] = a->solution.cells[cell];
        a->puzzle->givens.cells[partner] = a->solution.cells[partner];
    }
    return level;
}

static void remove_givens(const attempt *a)
{
    const nonet_geometry *geometry = &a->puzzle->geometry;
    int fewest = a->level == NONET_EASY ? geometry->cell_count * EASY_GIVENS_PERCENT / 100 : 0;
    nonet_given_remover remover;
    nonet_remover_start(&remover, geometry, &a->solution, a->symmetry, fewest, a->rng);
    while (nonet_remove_givens(&remover)) {
        a->puzzle->givens = remover.givens;
        if (a->level <= NONET_HARD ? nonet_any(reason(a).empty) : !is_unique(a))
            nonet_restore_given(&remover);
    }
    a->puzzle->givens = remover.givens;
}

static bool steer_givens(const attempt *a)
{
    for (int i = 0; i < REMOVALS && !nonet_is_spent(a->budget); i++) {
        remove_givens(a);
        if (add_givens(a) == a->level)
            return true;
    }
    return false;
}

/* ---- Puzzles of clues, such as cages ---- */

static bool invent(const attempt *a, int variant, nonet_clue_change change, int cell,
                   nonet_rule_list *rules)
{
    nonet_clue_request request = {&a->solution, a->level, a->symmetry, a->rng, change, cell};
    return nonet_variant_at(variant)->invent(&request, rules);
}

/* Has one of `inventors` change the puzzle's clues. */
static bool change_clues(const attempt *a, nonet_set inventors, nonet_clue_change change, int cell)
{
    for (int skip = nonet_rng_below(a->rng, nonet_count(inventors)); skip > 0; skip--)
        inventors &= inventors - 1;
    nonet_rule_list rules = a->puzzle->rules;
    if (!invent(a, nonet_lowest(inventors), change, cell, &rules))
        return false;
    set_rules(a, &rules);
    return true;
}

/* Changes the clues where reasoning is stuck, and keeps each change that does not set it back. */
static void strengthen_clues(const attempt *a, nonet_set inventors, int changes)
{
    outcome best = reason(a);
    for (; changes > 0 && nonet_any(best.empty) && !nonet_is_spent(a->budget); changes--) {
        nonet_rule_list before = a->puzzle->rules;
        if (!change_clues(a, inventors, NONET_STRONGER_CLUES,
                          nonet_random_cell(best.empty, a->rng)))
            continue;
        outcome after = reason(a);
        if (after.candidates <= best.candidates)
            best = after;
        else
            set_rules(a, &before);
    }
}

/* Keeps each change that does not make the puzzle too hard, until it is hard enough. */
static bool weaken_clues(const attempt *a, nonet_set inventors)
{
    nonet_level level = grade(a);
    for (int i = 0; i < CLUE_CHANGES && level < a->level && !nonet_is_spent(a->budget); i++) {
        nonet_rule_list before = a->puzzle->rules;
        if (!change_clues(a, inventors, NONET_WEAKER_CLUES,
                          nonet_rng_below(a->rng, a->puzzle->geometry.cell_count)))
            continue;
        nonet_level after = grade(a);
        if (after <= a->level)
            level = after;
        else
            set_rules(a, &before);
    }
    return level == a->level;
}

static bool steer_clues(const attempt *a, nonet_set inventors)
{
    nonet_rule_list rules = a->puzzle->rules;
    FOR_EACH_BIT (variant, inventors) {
        for (int tries = 1; !invent(a, variant, NONET_FIRST_CLUES, 0, &rules); tries++) {
            if (tries == CLUE_CHANGES)
                return false;
        }
    }
    set_rules(a, &rules);
    if (a->level == NONET_EASY) {
        strengthen_clues(a, inventors, EASY_CLUE_CHANGES);
        return add_givens(a) == NONET_EASY;
    }
    strengthen_clues(a, inventors, CLUE_CHANGES);
    return weaken_clues(a, inventors);
}

bool nonet_make_variant(nonet_puzzle *puzzle, nonet_set variants, nonet_level level,
                        nonet_symmetry symmetry, nonet_rng *rng, nonet_budget budget)
{
    attempt a = {puzzle, variants, level, symmetry, rng, budget};
    nonet_set inventors = 0;
    FOR_EACH_BIT (index, variants)
        inventors |= nonet_variant_at(index)->invent ? nonet_bit(index) : 0;
    return lay_out_and_fill(&a) && (inventors ? steer_clues(&a, inventors) : steer_givens(&a)) &&
           !nonet_is_spent(budget);
}
