/* The public functions on puzzles, which carry their rules. */
#include <stdlib.h>

#include "core/api/failure.h"
#include "core/format/reader.h"
#include "core/hint/explanation.h"
#include "core/hint/tutor.h"
#include "core/rules/rules.h"

static nonet_puzzle *allocate(nonet_error *error)
{
    nonet_puzzle *puzzle = malloc(sizeof *puzzle);
    if (!puzzle)
        nonet_fail(error, "out of memory");
    return puzzle;
}

nonet_puzzle *nonet_puzzle_parse(const char *text, size_t length, nonet_error *error)
{
    if (!text) {
        nonet_fail(error, "the text is NULL");
        return NULL;
    }
    nonet_reader_options options = {.test = {nonet_is_quickly_unique, NONET_UNLIMITED}};
    nonet_puzzle *puzzle = allocate(error);
    if (puzzle && nonet_read_puzzle(text, length, options, puzzle, error))
        return puzzle;
    free(puzzle);
    return NULL;
}

static bool are_in_range(const nonet_grid *givens)
{
    bool in_range = givens && nonet_shape_takes_rules(givens->shape);
    for (int cell = 0; in_range && cell < nonet_shape_cells(givens->shape); cell++)
        in_range = givens->cells[cell] <= nonet_shape_size(givens->shape);
    return in_range;
}

nonet_puzzle *nonet_puzzle_new(const nonet_grid *givens, nonet_error *error)
{
    if (!are_in_range(givens)) {
        nonet_fail(error, "the grid's shape, or one of its cells, is out of range");
        return NULL;
    }
    nonet_puzzle *puzzle = allocate(error);
    if (puzzle)
        nonet_puzzle_init(puzzle, givens);
    return puzzle;
}

/* Returns NULL, or what is wrong with the rule. */
static const char *add_rule(nonet_puzzle *puzzle, nonet_rule rule, const int *cells, size_t count)
{
    if (count > NONET_MAX_CELLS)
        return "it has more cells than the grid";
    uint16_t narrow[NONET_MAX_CELLS];
    for (size_t i = 0; i < count; i++) {
        if (cells[i] < 0 || cells[i] >= puzzle->geometry.cell_count)
            return "a cell is outside the grid";
        narrow[rule.count++] = (uint16_t)cells[i];
    }
    rule.cells = narrow;
    return nonet_puzzle_add_rule(puzzle, rule);
}

bool nonet_puzzle_add(nonet_puzzle *puzzle, const char *rule_id, const int *cells, size_t count,
                      int value, nonet_error *error)
{
    if (!puzzle || !rule_id || (count > 0 && !cells))
        return nonet_fail(error, "the puzzle, the rule's id or its cells are NULL");
    const nonet_rule_type *type = nonet_rule_type_named(rule_id);
    if (!type)
        return nonet_fail(error, "no rule has that id");
    const char *fault = add_rule(puzzle, (nonet_rule){type, value}, cells, count);
    return !fault || nonet_fail(error, nonet_phrase_of("%s: %s", type->id, fault).text);
}

const nonet_grid *nonet_puzzle_givens(const nonet_puzzle *puzzle)
{
    return puzzle ? &puzzle->givens : NULL;
}

nonet_verdict nonet_puzzle_solve(const nonet_puzzle *puzzle, nonet_grid *solution)
{
    return puzzle ? nonet_solve_puzzle(puzzle, solution, NONET_UNLIMITED) : NONET_INVALID;
}

int64_t nonet_puzzle_count(const nonet_puzzle *puzzle, int64_t limit)
{
    if (!puzzle || limit < 1)
        return -1;
    nonet_position position = nonet_position_of(puzzle);
    return nonet_find_solutions(&position, &(nonet_solver_options){.limit = limit},
                                NONET_UNLIMITED);
}

static nonet_hint hint_of(const nonet_step *step, const char *text)
{
    nonet_hint hint = {step->technique->id, text, .cell = -1};
    for (const nonet_highlight *highlight = step->highlights;
         highlight < step->highlights + step->highlight_count; highlight++) {
        if (highlight->role == NONET_PLACE) {
            hint.cell = highlight->cell;
            hint.digit = nonet_lowest(highlight->digits);
        }
    }
    return hint;
}

bool nonet_puzzle_hints(const nonet_puzzle *puzzle,
                        bool (*take)(const nonet_hint *hint, void *context), void *context)
{
    nonet_grid solution;
    if (!take || nonet_puzzle_solve(puzzle, &solution) != NONET_UNIQUE)
        return false;
    nonet_position position = nonet_position_of(puzzle);
    nonet_tutor tutor;
    nonet_tutor_start(&tutor, &position, &solution, NONET_UNIQUE, true);
    nonet_buffer text = {0};
    for (; tutor.board.empty_count > 0; nonet_tutor_apply(&tutor)) {
        const nonet_step *step = nonet_tutor_step(&tutor, NONET_UNLIMITED);
        nonet_buffer_clear(&text);
        nonet_whole_text(&tutor.board, step, &text);
        nonet_hint hint = hint_of(step, nonet_buffer_text(&text));
        if (text.failed || !take(&hint, context))
            break;
    }
    bool succeeded = !text.failed;
    nonet_buffer_free(&text);
    return succeeded;
}

void nonet_puzzle_free(nonet_puzzle *puzzle)
{
    free(puzzle);
}
