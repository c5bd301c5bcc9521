/* Each rule's pruning and its word on a broken grid, against trying every way to fill its cells. */
#include <string.h>

#include "core/puzzle/demands.h"
#include "core/puzzle/violation.h"
#include "core/rules/rules.h"
#include "support/grids.h"
#include "support/random_rules.h"
#include "support/rule_oracle.h"
#include "support/test.h"

static const nonet_shape shapes[] = {{2, 2}, {2, 3}, {1, 7}, {3, 3}, {3, 3}, {3, 4}, {5, 5}};

static nonet_puzzle puzzle; /* with one rule */

typedef struct {
    const char *id;
    int round;
    int cells[NONET_MAX_CELLS]; /* those that the rule reaches */
    int count;
    nonet_set candidates[NONET_MAX_CELLS];
    nonet_grid grid;
    nonet_set used[NONET_MAX_CELLS]; /* by the ways that keep the rule */
    int kept, broken;                /* how many ways do, and do not */
} trial;

#define REQUIRE_IN(t, condition, what) \
    REQUIRE(condition, "%s, round %d: " what, (t)->id, (t)->round)

static bool prune_fully(nonet_set *candidates)
{
    nonet_set before[NONET_MAX_CELLS];
    do {
        memcpy(before, candidates, sizeof before);
        if (!nonet_prune_rule(&puzzle, 0, candidates))
            return false;
    } while (memcmp(before, candidates, sizeof before) != 0);
    return true;
}

static bool has_peers_alike(const trial *t)
{
    for (int i = 0; i < t->count; i++) {
        if (nonet_has(nonet_digits_seen(&t->grid, &puzzle.geometry, t->cells[i]),
                      t->grid.cells[t->cells[i]]))
            return true;
    }
    return false;
}

static void judge_way(trial *t)
{
    bool keeps = keeps_rule(&puzzle, 0, &t->grid);
    for (int i = 0; keeps && i < t->count; i++)
        t->used[t->cells[i]] |= nonet_bit(t->grid.cells[t->cells[i]]);
    if (++*(keeps ? &t->kept : &t->broken) > 8)
        return;
    nonet_set singles[NONET_MAX_CELLS];
    for (int cell = 0; cell < puzzle.geometry.cell_count; cell++)
        singles[cell] = t->grid.cells[cell] ? nonet_bit(t->grid.cells[cell]) : t->candidates[cell];
    REQUIRE_IN(t, keeps == (!has_peers_alike(t) && nonet_prune_rule(&puzzle, 0, singles)),
               "pruning misjudges full cells");
    nonet_phrase said = nonet_say_violation(&puzzle, &t->grid, NONET_FROM_ONE);
    REQUIRE_IN(t, keeps == !said.text[0], "full cells are misjudged in words");
    REQUIRE_IN(t, !strstr(said.text, "cannot be completed"), "full cells get no reason");
}

static void try_every_way(trial *t, int filled)
{
    if (filled == t->count) {
        judge_way(t);
        return;
    }
    int cell = t->cells[filled];
    nonet_set digits = t->candidates[cell];
    for (int i = 0; i < filled; i++) {
        if (share_a_house(&puzzle, cell, t->cells[i]))
            digits &= ~nonet_bit(t->grid.cells[t->cells[i]]);
    }
    FOR_EACH_BIT (digit, digits) {
        t->grid.cells[cell] = (uint8_t)digit;
        try_every_way(t, filled + 1);
    }
    t->grid.cells[cell] = 0;
}

/* Makes a puzzle with one rule of the type, which in every other round `solution` keeps. */
static bool start(trial *t, const nonet_rule_type *type, int round, nonet_grid *solution,
                  nonet_rng *rng)
{
    nonet_shape shape = shapes[round % COUNT_OF(shapes)];
    *t = (trial){type->id, round, .grid = {.shape = shape}};
    nonet_puzzle_init(&puzzle, &t->grid);
    *solution = nonet_shape_size(shape) > 9 ? patterned_puzzle(shape, rng, 0)
                                            : random_solution(&puzzle, rng);
    if (!add_random_rule(&puzzle, type, round % 2 ? solution : NULL, rng))
        return false;
    for (int cell = 0; cell < puzzle.geometry.cell_count; cell++) {
        t->candidates[cell] = nonet_all_digits(puzzle.geometry.size);
        if (nonet_rule_reaches(&puzzle, 0, cell))
            t->cells[t->count++] = cell;
    }
    return true;
}

/* Whether it is about a few cells, so that they can be filled in every way. */
static bool is_local(const nonet_rule_type *type)
{
    return !nonet_is_flag(type) && !type->replaces_boxes;
}

static bool is_among(const char *ids)
{
    return puzzle.geometry.size <= 9 && strstr(ids, nonet_rule_at(&puzzle.rules, 0).type->id);
}

/* Whether pruning leaves no digit that the rule, by itself, rules out. */
static bool is_exact(void)
{
    return is_among("odd even given-candidates white-dot black-dot xv thermometer");
}

static bool sees_every_dead_end(void)
{
    return is_exact() || is_among("cage renban quadruple");
}

/* Each cell gets its digit in the solution and some others, for up to 1,000 ways in all. */
static void choose_candidates(trial *t, const nonet_grid *solution, nonet_rng *rng)
{
    int order[NONET_MAX_CELLS];
    nonet_rng_permutation(rng, order, t->count);
    int ways = 1;
    for (int i = 0; i < t->count; i++) {
        int cell = t->cells[order[i]];
        t->candidates[cell] = nonet_bit(solution->cells[cell]);
        for (int more = nonet_rng_below(rng, t->count > 4 ? 4 : 9); more > 0; more--) {
            if (ways * (nonet_count(t->candidates[cell]) + 1) <= 1000)
                t->candidates[cell] |= nonet_bit(1 + nonet_rng_below(rng, puzzle.geometry.size));
        }
        ways *= nonet_count(t->candidates[cell]);
    }
}

/* Returns whether it removed anything. */
static bool check_pruning(trial *t)
{
    nonet_set left[NONET_MAX_CELLS];
    memcpy(left, t->candidates, sizeof left);
    bool holds = prune_fully(left);
    REQUIRE_IN(t, holds || t->kept == 0, "pruning gives up on a rule that can be kept");
    REQUIRE_IN(t, !holds || t->kept > 0 || !sees_every_dead_end(), "pruning misses a dead end");
    for (int i = 0; holds && i < t->count; i++) {
        int cell = t->cells[i];
        REQUIRE_IN(t, !(t->used[cell] & ~left[cell]), "pruning removes a true digit");
        REQUIRE_IN(t, !(left[cell] & ~t->candidates[cell]), "pruning adds a digit");
        REQUIRE_IN(t, left[cell] == t->used[cell] || !is_exact(), "pruning keeps a false digit");
    }
    return holds && memcmp(left, t->candidates, sizeof left) != 0;
}

TEST(pruning_keeps_every_true_digit_and_full_cells_are_judged_as_the_oracle_does)
{
    nonet_rng rng = nonet_rng_seeded(1, 0);
    const nonet_rule_type *type;
    for (int index = 0; (type = nonet_rule_type_at(index)); index++) {
        int kept = 0;
        int broken = 0;
        int narrowed = 0;
        for (int round = 0; is_local(type) && round < trials(280); round++) {
            trial t;
            nonet_grid solution;
            if (!start(&t, type, round, &solution, &rng))
                continue;
            choose_candidates(&t, &solution, &rng);
            try_every_way(&t, 0);
            narrowed += check_pruning(&t);
            kept += t.kept > 0;
            broken += t.broken > 0;
        }
        REQUIRE(!is_local(type) || (kept > 20 && broken > 20), "%s: too few cases", type->id);
        REQUIRE(!is_local(type) || type == &nonet_extra_region || narrowed > 20,
                "%s prunes little: %d", type->id, narrowed);
    }
}

TEST(a_rule_with_empty_cells_is_called_broken_only_if_they_cannot_be_filled)
{
    nonet_rng rng = nonet_rng_seeded(2, 0);
    int spoken = 0;
    int silent = 0;
    for (int round = 0; round < trials(2500); round++) {
        const nonet_rule_type *type = random_rule_type(&rng);
        trial t;
        nonet_grid solution;
        if (!is_local(type) || !start(&t, type, round, &solution, &rng))
            continue;
        nonet_grid entered = t.grid;
        for (int i = 0; i < t.count; i++)
            entered.cells[t.cells[i]] = solution.cells[t.cells[i]];
        for (int blanks = puzzle.geometry.size > 9 ? 2 : 3; blanks > 0; blanks--)
            entered.cells[t.cells[nonet_rng_below(&rng, t.count)]] = 0;
        for (int i = 0; i < t.count; i++) {
            if (entered.cells[t.cells[i]])
                t.candidates[t.cells[i]] = nonet_bit(entered.cells[t.cells[i]]);
        }
        try_every_way(&t, 0);
        bool speaks = nonet_say_broken(&puzzle, 0, &entered).text[0];
        REQUIRE_IN(&t, !speaks || t.kept == 0, "it is called broken, but can be kept");
        REQUIRE_IN(&t, speaks || t.kept > 0 || !sees_every_dead_end(),
                   "it cannot be kept, but nothing is said");
        spoken += speaks;
        silent += !speaks;
    }
    ck_assert(spoken > 200 && silent > 200);
}
