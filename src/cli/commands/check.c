#include <stdio.h>

#include "cli/input.h"
#include "core/solve/diagnosis.h"

static cli_status answer(const cli_puzzle *puzzle)
{
    if (!puzzle->entry->position) {
        puts("error");
        return CLI_BAD_INPUT;
    }
    nonet_diagnosis diagnosis = nonet_diagnose(puzzle->entry->position);
    printf("%s (%s)\n", nonet_verdict_name(diagnosis.verdict), diagnosis.reason.text);
    return cli_status_of(diagnosis.verdict);
}

cli_status cli_check(const cli_request *request)
{
    return cli_answer_each(request, answer, NULL);
}
