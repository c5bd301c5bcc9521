#include <stdio.h>

#include "cli/input.h"
#include "core/text/writer.h"

static nonet_verdict find_solution(const cli_puzzle *puzzle, nonet_grid *solution)
{
    const nonet_position *position = puzzle->entry->position;
    nonet_search_options options = {.limit = cli_given(puzzle->request, CLI_FIRST) ? 1 : 2,
                                    .removed = position->removed,
                                    .solutions = solution,
                                    .keep = 1};
    return nonet_verdict_of(nonet_search(&position->grid, &options));
}

static void print_grid(const cli_puzzle *puzzle, nonet_verdict verdict, const nonet_grid *solution)
{
    puts(verdict == NONET_NONE ? "No solution exists"
                               : nonet_write(solution, NONET_FORMAT_GRID).text);
    nonet_clash clash;
    const nonet_grid *grid = &puzzle->entry->position->grid;
    if (verdict == NONET_MULTIPLE)
        cli_remark(puzzle, "the puzzle has several solutions; this is one of them");
    else if (verdict == NONET_NONE && nonet_grid_find_clash(grid, &clash))
        cli_remark(puzzle, nonet_clash_phrase(grid->shape, &clash).text);
}

/* What was printed last, so that a blank line parts each grid from its neighbours. */
typedef struct {
    bool anything;
    bool grid;
} printed;

static cli_status answer(const cli_puzzle *puzzle)
{
    bool as_grid = cli_given(puzzle->request, CLI_FORMAT)
                       ? puzzle->request->values[CLI_FORMAT] == NONET_FORMAT_GRID
                       : !puzzle->entry->one_line;
    if (as_grid && !puzzle->entry->position)
        return CLI_BAD_INPUT;

    printed *last = puzzle->context;
    if (last->anything && (as_grid || last->grid))
        putchar('\n');
    *last = (printed){.anything = true, .grid = as_grid};
    if (!puzzle->entry->position) {
        puts("error");
        return CLI_BAD_INPUT;
    }

    nonet_grid solution;
    nonet_verdict verdict = find_solution(puzzle, &solution);
    if (as_grid)
        print_grid(puzzle, verdict, &solution);
    else if (verdict == NONET_UNIQUE)
        puts(nonet_write(&solution, NONET_FORMAT_LINE).text);
    else
        puts(nonet_verdict_name(verdict));
    return cli_status_of(verdict);
}

cli_status cli_solve(const cli_request *request)
{
    printed last = {0};
    return cli_answer_each(request, answer, &last);
}
