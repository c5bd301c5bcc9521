#include "cli/tutor.h"

#include <stdio.h>

#include "core/hint/explanation.h"
#include "core/solve/diagnosis.h"
#include "core/text/writer.h"
#include "io/step_json.h"

void cli_print_step(const nonet_board *board, const nonet_step *step)
{
    printf("%s:", step->technique->name);
    for (int part = 0; part < nonet_part_count(step); part++) {
        int depth = part < step->link_count ? step->links[part].depth : 0;
        if (nonet_part_count(step) > 1)
            printf("\n   %*s", 2 * depth, "");
        printf(" %s", nonet_part_text(board, step, part).text);
    }
    putchar('\n');
}

void cli_tutor_write(const nonet_step *step, void *context)
{
    cli_tutor *tutor = context;
    tutor->step_count++;
    if (tutor->steps) {
        json_array_append_new(tutor->steps, io_step_json(&tutor->guide.board, step));
        return;
    }
    if (tutor->numbered)
        printf("%d. ", tutor->step_count);
    cli_print_step(&tutor->guide.board, step);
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
    cli_tutor tutor = {.request = puzzle->request, .steps = as_json ? json_array() : NULL};
    nonet_tutor_start(&tutor.guide, position, &diagnosis.solution, diagnosis.verdict);
    bool full = tutor.guide.board.empty_count == 0;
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
