#include "cli/solving.h"
#include "cli/writing.h"

static int limit_for(const cli_request *request)
{
    return cli_given(request, CLI_FIRST) ? 1 : 2;
}

static const nonet_format *format_for(const cli_puzzle *puzzle)
{
    const nonet_entry *entry = puzzle->entry;
    bool as_line = entry->one_line && !nonet_shape_is_mini(entry->shape);
    return as_line || cli_given(puzzle->request, CLI_FORMAT) ? cli_format(puzzle->request)
                                                             : nonet_format_named("grid");
}

static void explain_none(const cli_puzzle *puzzle)
{
    nonet_grid grid = nonet_entry_grid(puzzle->entry);
    nonet_clash clash;
    if (nonet_grid_find_clash(&grid, &clash))
        cli_remark(puzzle, nonet_clash_phrase(grid.shape, &clash, puzzle->entry->alphabet).text);
}

static cli_status answer(const cli_puzzle *puzzle)
{
    const nonet_entry *entry = puzzle->entry;
    const nonet_format *format = format_for(puzzle);
    bool unfit = !entry->fault && !nonet_format_fits(format, entry->shape);
    if (unfit)
        cli_remark(puzzle, nonet_format_error(format, entry->shape));
    if (entry->fault || unfit) {
        if (format->one_line)
            cli_write_word(puzzle->output, format, "error");
        return CLI_BAD_INPUT;
    }

    nonet_grid solution;
    int64_t count = cli_find_solutions(puzzle, limit_for(puzzle->request), &solution, 1);
    if (count == 1 || (count > 1 && !format->one_line))
        cli_write_grid(puzzle->output, format,
                       &(nonet_format_input){entry->shape, entry->alphabet, solution.cells});
    else
        cli_write_word(puzzle->output, format,
                       count == 0 && !format->one_line ? "No solution exists"
                                                       : cli_outcome_name(count));
    if (count > 1 && !format->one_line)
        cli_remark(puzzle, "the puzzle has several solutions; this is one of them");
    if (count == 0 && !format->one_line)
        explain_none(puzzle);
    return cli_status_of(count);
}

cli_status cli_solve(const cli_request *request)
{
    return cli_answer_each(
        request, &(cli_answerer){answer, limit_for(request), .cost = 1, .takes_mini = true});
}
