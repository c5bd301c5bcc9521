/* The function of each command. Its name, options and help are its row in cli/command.c. */
#ifndef NONET_CLI_COMMANDS_COMMANDS_H
#define NONET_CLI_COMMANDS_COMMANDS_H

#include "cli/options.h"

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
