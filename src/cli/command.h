/* The command table, which parsing, dispatch and help all read. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "cli/options.h"

/* In rising order of gravity: a run exits with the worst that it met. */
typedef enum {
    CLI_OK,
    CLI_NOT_UNIQUE,
    CLI_BAD_INPUT,
} cli_status;

static inline cli_status cli_worse(cli_status status, cli_status other)
{
    return status > other ? status : other;
}

typedef struct {
    const char *name;
    const char *operands; /* as help shows them */
    int max_operands;
    nonet_set options; /* of cli_option_id */
    const char *summary;
    cli_status (*run)(const cli_request *request);
} cli_command;

/* NULL past the end. */
const cli_command *cli_command_at(int index);
const char *cli_command_name(int index);
const cli_command *cli_command_named(const char *name);

cli_status cli_play(const cli_request *request);
cli_status cli_solve(const cli_request *request);
cli_status cli_check(const cli_request *request);
cli_status cli_count(const cli_request *request);
cli_status cli_hint(const cli_request *request);
cli_status cli_explain(const cli_request *request);
cli_status cli_techniques(const cli_request *request);
cli_status cli_rate(const cli_request *request);
cli_status cli_generate(const cli_request *request);
cli_status cli_convert(const cli_request *request);
cli_status cli_print_pdf(const cli_request *request);

#endif
