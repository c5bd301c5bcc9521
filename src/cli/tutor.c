#include "cli/tutor.h"

#include <stdio.h>

#include "core/hint/hint.h"
#include "core/solve/diagnosis.h"
#include "core/text/writer.h"
#include "io/step_json.h"

void cli_tutor_write(cli_tutor *tutor, const nonet_step *step)
{
    tutor->step_count++;
    if (tutor->steps) {
        json_array_append_new(tutor->steps, io_step_json(&tutor->board, step));
        return;
    }
    if (tutor->numbered)
        printf("%d. ", tutor->step_count);
    printf("%s: %s\n", step->technique->name, nonet_hint_reason(&tutor->board, step).text);
}

/* Takes over `object`. */
static cli_status print_json(const cli_puzzle *puzzle, json_t *object, cli_status status)
{
    if (!object) {
        cli_remark(puzzle, "out of memory");
        return CLI_BAD_INPUT;
    }
    json_dumpf(object, stdout, 0);
    putchar('\n');
    json_decref(object);
    return status;
}

static cli_status answer_fault(const cli_puzzle *puzzle, bool as_json)
{
    if (as_json)
        return print_json(puzzle,
                          json_pack("{s:n, s:s, s:s, s:[]}", "puzzle", "verdict", "error", "reason",
                                    puzzle->entry->fault, "steps"),
                          CLI_BAD_INPUT);
    puts("error");
    return CLI_BAD_INPUT;
}

cli_status cli_tutor_answer(const cli_puzzle *puzzle, void (*teach)(cli_tutor *tutor))
{
    bool as_json = cli_given(puzzle->request, CLI_JSON);
    const nonet_position *position = puzzle->entry->position;
    if (!position)
        return answer_fault(puzzle, as_json);

    nonet_diagnosis diagnosis = nonet_diagnose(position);
    cli_tutor tutor = {.request = puzzle->request,
                       .solution = diagnosis.solution,
                       .steps = as_json ? json_array() : NULL};
    nonet_board_init(&tutor.board, position);
    bool full = tutor.board.empty_count == 0;
    if (diagnosis.verdict == NONET_MULTIPLE)
        cli_remark(puzzle, "the puzzle has several solutions");
    if (diagnosis.verdict != NONET_NONE && !full)
        teach(&tutor);

    cli_status status = cli_status_of(diagnosis.verdict);
    if (as_json)
        return print_json(puzzle,
                          json_pack("{s:s, s:s, s:o}", "puzzle",
                                    nonet_write(&position->grid, NONET_FORMAT_LINE).text, "verdict",
                                    nonet_verdict_name(diagnosis.verdict), "steps", tutor.steps),
                          status);
    if (diagnosis.verdict == NONET_NONE)
        printf("No solution exists (%s)\n", diagnosis.reason.text);
    else if (tutor.step_count == 0)
        puts(full ? "The grid is already complete." : "No such step here.");
    return status;
}
