#include <stdio.h>

#include "cli/tutor.h"
#include "core/hint/hint.h"
#include "core/hint/reveal.h"

static void write_each(nonet_hunt *hunt, const nonet_step *step)
{
    cli_tutor_write(hunt->context, step);
}

static void write_all(cli_tutor *tutor, const nonet_technique *only)
{
    const nonet_technique *technique;
    for (int i = 0; (technique = nonet_technique_at(i)); i++) {
        if (!only || technique == only)
            technique->engine->find(
                &(nonet_hunt){&tutor->board, technique, write_each, tutor, false});
    }
}

static void teach(cli_tutor *tutor)
{
    const nonet_technique *only = NULL;
    if (cli_given(tutor->request, CLI_TECHNIQUE))
        only = nonet_technique_at((int)tutor->request->values[CLI_TECHNIQUE]);

    nonet_step step;
    if (cli_given(tutor->request, CLI_ALL)) {
        write_all(tutor, only);
    } else if (!only) {
        nonet_hint_or_reveal(&tutor->board, &tutor->solution, &step);
        cli_tutor_write(tutor, &step);
    } else if (nonet_hint_find_with(&tutor->board, only, &step)) {
        cli_tutor_write(tutor, &step);
    }
}

static cli_status answer(const cli_puzzle *puzzle)
{
    if (puzzle->index > 0 && cli_given(puzzle->request, CLI_ALL) &&
        !cli_given(puzzle->request, CLI_JSON))
        putchar('\n');
    return cli_tutor_answer(puzzle, teach);
}

cli_status cli_hint(const cli_request *request)
{
    return cli_answer_each(request, answer, NULL);
}
