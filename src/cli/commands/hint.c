#include "core/hint/hint.h"
#include "cli/tutor.h"

static void teach(cli_tutor *tutor)
{
    const nonet_board *board = &tutor->core.board;
    const nonet_technique *only = cli_technique(tutor->request);
    nonet_step step;
    if (cli_given(tutor->request, CLI_ALL)) {
        for (int i = 0; nonet_technique_at(i); i++) {
            if (!only || nonet_technique_at(i) == only)
                nonet_hint_each(board, nonet_technique_at(i), cli_tutor_write, tutor);
        }
    } else if (!only) {
        cli_tutor_write(nonet_tutor_step(&tutor->core), tutor);
    } else if (nonet_hint_find_with(board, only, &step)) {
        cli_tutor_write(&step, tutor);
    }
}

static cli_status answer(const cli_puzzle *puzzle)
{
    if (cli_given(puzzle->request, CLI_ALL) && !cli_given(puzzle->request, CLI_JSON))
        cli_output_gap(puzzle->output);
    return cli_tutor_answer(puzzle, teach);
}

cli_status cli_hint(const cli_request *request)
{
    return cli_answer_each(request, &(cli_answerer){answer, .cost = 64});
}
