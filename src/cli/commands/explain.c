#include <stdio.h>

#include "cli/tutor.h"
#include "core/hint/reveal.h"

static void teach(cli_tutor *tutor)
{
    tutor->numbered = true;
    while (tutor->board.empty_count > 0) {
        nonet_step step;
        nonet_hint_or_reveal(&tutor->board, &tutor->solution, &step);
        cli_tutor_write(tutor, &step);
        nonet_step_apply(&step, &tutor->board);
    }
}

static cli_status answer(const cli_puzzle *puzzle)
{
    if (puzzle->index > 0 && !cli_given(puzzle->request, CLI_JSON))
        putchar('\n');
    return cli_tutor_answer(puzzle, teach);
}

cli_status cli_explain(const cli_request *request)
{
    return cli_answer_each(request, answer, NULL);
}
