#include <inttypes.h>

#include "cli/solving.h"

static cli_status answer(const cli_puzzle *puzzle)
{
    if (puzzle->entry->fault) {
        cli_say(puzzle, "error");
        return CLI_BAD_INPUT;
    }
    int64_t limit = (int64_t)puzzle->request->values[CLI_LIMIT];
    int64_t count = cli_find_solutions(puzzle, limit, NULL, 0);
    if (count == NONET_UNDECIDED)
        cli_say(puzzle, cli_outcome_name(count));
    else
        nonet_buffer_print(&puzzle->output->text, "%" PRId64 "%s\n", count,
                           count == limit ? "+" : "");
    return cli_status_of(count);
}

cli_status cli_count(const cli_request *request)
{
    int kernel_limit = request->values[CLI_LIMIT] > 1 ? 2 : 1;
    return cli_answer_each(request,
                           &(cli_answerer){answer, kernel_limit, .cost = 16, .takes_mini = true});
}
