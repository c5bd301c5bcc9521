#include "cli/tutor.h"

#include "core/format/writer.h"
#include "core/hint/explanation.h"
#include "core/solve/diagnosis.h"
#include "io/step_json.h"

void cli_write_step(const nonet_board *board, const nonet_step *step, nonet_buffer *out)
{
    nonet_buffer_print(out, "%s:", step->technique->name);
    for (int part = 0; part < nonet_part_count(step); part++) {
        int depth = part < step->link_count ? step->links[part].depth : 0;
        if (nonet_part_count(step) > 1)
            nonet_buffer_print(out, "\n   %*s", 2 * depth, "");
        nonet_buffer_print(out, " %s", nonet_part_text(board, step, part).text);
    }
    nonet_buffer_put(out, "\n");
}

void cli_tutor_write(const nonet_step *step, void *context)
{
    cli_tutor *tutor = context;
    tutor->step_count++;
    if (cli_given(tutor->request, CLI_JSON)) {
        if (json_array_append_new(tutor->steps, io_step_json(&tutor->core.board, step)) != 0)
            tutor->out->failed = true;
        return;
    }
    if (tutor->numbered)
        nonet_buffer_print(tutor->out, "%d. ", tutor->step_count);
    cli_write_step(&tutor->core.board, step, tutor->out);
}

static cli_status answer_fault(const cli_puzzle *puzzle)
{
    if (cli_given(puzzle->request, CLI_JSON))
        cli_say_json(puzzle, json_pack("{s:n, s:s, s:s, s:[]}", "puzzle", "verdict", "error",
                                       "reason", puzzle->entry->fault, "steps"));
    else
        cli_say(puzzle, "error");
    return CLI_BAD_INPUT;
}

cli_status cli_tutor_answer(const cli_puzzle *puzzle, void (*teach)(cli_tutor *tutor))
{
    if (puzzle->entry->fault)
        return answer_fault(puzzle);
    bool as_json = cli_given(puzzle->request, CLI_JSON);
    nonet_position position = nonet_entry_position(puzzle->entry);
    nonet_diagnosis diagnosis = nonet_diagnose(&position);
    cli_tutor tutor = {.request = puzzle->request,
                       .out = &puzzle->output->text,
                       .verdict = diagnosis.verdict,
                       .steps = as_json ? json_array() : NULL};
    nonet_tutor_start(&tutor.core, &position, &diagnosis.solution, diagnosis.verdict);
    bool full = tutor.core.board.empty_count == 0;
    if (diagnosis.verdict == NONET_MULTIPLE)
        cli_remark(puzzle, "the puzzle has several solutions");
    if (diagnosis.verdict != NONET_NONE && !full)
        teach(&tutor);

    if (as_json)
        cli_say_json(puzzle, json_pack("{s:s, s:s, s:o, s:o*}", "puzzle",
                                       nonet_symbols_for(&position.grid).text, "verdict",
                                       nonet_verdict_name(diagnosis.verdict), "steps", tutor.steps,
                                       "summary", tutor.summary));
    else if (diagnosis.verdict == NONET_NONE)
        nonet_buffer_print(tutor.out, "No solution exists (%s)\n", diagnosis.reason.text);
    else if (tutor.step_count == 0)
        cli_say(puzzle, full ? "The grid is already complete." : "No such step here.");
    return diagnosis.verdict == NONET_UNIQUE ? CLI_OK : CLI_NOT_UNIQUE;
}
