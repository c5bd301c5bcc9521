#include "cli/cli.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "cli/help.h"
#include "io/complain.h"

static bool suits(const cli_command *command, const cli_request *request)
{
    nonet_set foreign = request->given & ~command->options;
    if (foreign) {
        io_complain("%s has no option --%s; see 'nonet %s --help'", command->name,
                    cli_options[nonet_lowest(foreign)].name, command->name);
        return false;
    }
    if (request->operand_count > command->max_operands) {
        io_complain("%s does not expect '%s'; see 'nonet --help'", command->name,
                    request->operands[command->max_operands]);
        return false;
    }
    return true;
}

static cli_status dispatch(cli_request *request)
{
    const cli_command *command =
        request->operand_count > 0 ? cli_command_named(request->operands[0]) : NULL;
    if (cli_given(request, CLI_HELP)) {
        cli_print_help(command);
        return CLI_OK;
    }
    if (cli_given(request, CLI_VERSION)) {
        puts("nonet " NONET_VERSION);
        return CLI_OK;
    }

    if (command) {
        request->operands++;
        request->operand_count--;
    } else if (request->operand_count > 1) {
        io_complain("unknown command '%s'; see 'nonet --help'", request->operands[0]);
        return CLI_BAD_INPUT;
    } else if (request->operand_count == 0 && !request->given) {
        return (cli_status)request->play(&(game_launch){.kind = GAME_RESUME});
    } else {
        command = cli_command_named("play");
    }
    return suits(command, request) ? command->run(request) : CLI_BAD_INPUT;
}

int cli_run(int argc, char **argv, cli_player *play)
{
    cli_request request = {.play = play};
    cli_status status = cli_parse(argc, argv, &request) ? dispatch(&request) : CLI_BAD_INPUT;
    if (fflush(stdout) != 0 || ferror(stdout)) {
        io_complain("cannot write the output: %s", strerror(errno));
        status = CLI_BAD_INPUT;
    }
    return (int)status;
}
