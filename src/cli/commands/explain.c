#include "cli/tutor.h"

static void teach(cli_tutor *tutor)
{
    tutor->numbered = true;
    for (; tutor->guide.board.empty_count > 0; nonet_tutor_apply(&tutor->guide))
        cli_tutor_write(nonet_tutor_step(&tutor->guide), tutor);
}

static cli_status answer(const cli_puzzle *puzzle)
{
    if (!cli_given(puzzle->request, CLI_JSON))
        cli_output_gap(puzzle->output);
    return cli_tutor_answer(puzzle, teach);
}

cli_status cli_explain(const cli_request *request)
{
    return cli_answer_each(request, &(cli_answerer){answer, .cost = 512});
}
