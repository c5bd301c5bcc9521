#include <inttypes.h>
#include <stdio.h>

#include "cli/input.h"

static cli_status answer(const cli_puzzle *puzzle)
{
    const nonet_position *position = puzzle->entry->position;
    if (!position) {
        puts("error");
        return CLI_BAD_INPUT;
    }
    nonet_search_options options = {.limit = (int64_t)puzzle->request->values[CLI_LIMIT],
                                    .removed = position->removed};
    int64_t count = nonet_search(&position->grid, &options);
    printf("%" PRId64 "%s\n", count, count == options.limit ? "+" : "");
    return cli_status_of(nonet_verdict_of(count));
}

cli_status cli_count(const cli_request *request)
{
    return cli_answer_each(request, answer, NULL);
}
