#include "cli/solving.h"
#include "core/solve/diagnosis.h"

static cli_status answer(const cli_puzzle *puzzle)
{
    if (puzzle->entry->fault) {
        cli_say(puzzle, "error");
        return CLI_BAD_INPUT;
    }
    nonet_grid solutions[2];
    int64_t count = cli_find_solutions(puzzle, 2, solutions, 2);
    nonet_buffer *text = &puzzle->output->text;
    nonet_buffer_put(text, cli_outcome_name(count));
    if (count != NONET_UNDECIDED) {
        nonet_position position = nonet_entry_position(puzzle->entry);
        nonet_buffer_put(text, " (");
        nonet_buffer_put(text, nonet_reason_for(&position, puzzle->entry->alphabet,
                                                nonet_verdict_of(count), solutions)
                                   .text);
        nonet_buffer_put(text, ")");
    }
    nonet_buffer_put(text, "\n");
    return cli_status_of(count);
}

cli_status cli_check(const cli_request *request)
{
    return cli_answer_each(request, &(cli_answerer){answer, 2, .cost = 1, .takes_mini = true});
}
