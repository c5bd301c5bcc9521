#include "cli/path_summary.h"
#include "cli/tutor.h"

/* The steps are what was asked for, so the rating may not hold them up for long. */
#define RATING_WORK (NONET_FULL_WORK / 30)

static void teach(cli_tutor *tutor)
{
    cli_path_summary path = {0};
    nonet_position start = nonet_board_position(&tutor->core.board);
    if (tutor->verdict == NONET_UNIQUE)
        path.rating = nonet_rate_position(&start, RATING_WORK, (nonet_deadline){0});
    tutor->numbered = true;
    for (; tutor->core.board.empty_count > 0; nonet_tutor_apply(&tutor->core)) {
        cli_tutor_write(nonet_tutor_step(&tutor->core), tutor);
        cli_path_add(&path, nonet_tutor_step(&tutor->core));
    }
    if (cli_given(tutor->request, CLI_JSON))
        tutor->out->failed |= !(tutor->summary = cli_path_json(&path));
    else
        cli_path_write(&path, tutor->out);
    tutor->out->failed |= path.levels.failed || path.rating.out_of_memory;
    nonet_buffer_free(&path.levels);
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
