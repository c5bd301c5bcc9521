#include "cli/cli.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "cli/arguments.h"
#include "cli/command.h"
#include "cli/source.h"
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

/* `nonet INPUT` plays it, so a lone word is a mistyped command only if it can be no input. */
static bool is_mistyped_command(const cli_request *request)
{
    const char *word = request->operands[0];
    return request->operand_count > 1 || !(access(word, F_OK) == 0 || strpbrk(word, "./-") ||
                                           cli_looks_like_puzzle(word, cli_size(request)));
}

static cli_status dispatch(cli_request *request)
{
    const cli_command *command =
        request->operand_count > 0 ? cli_command_named(request->operands[0]) : NULL;
    if (cli_given(request, CLI_HELP)) {
        cli_print_help(command);
        return CLI_OK;
    }
    if (!cli_kernel(request)->runs_here()) {
        io_complain("this processor cannot run the %s kernel", cli_kernel(request)->name);
        return CLI_BAD_INPUT;
    }
    if (cli_given(request, CLI_VERSION)) {
        printf("nonet " NONET_VERSION "\nkernel: %s\n", cli_kernel(request)->name);
        return CLI_OK;
    }

    if (command) {
        request->operands++;
        request->operand_count--;
    } else if (request->operand_count > 0 && is_mistyped_command(request)) {
        io_complain(
            "unknown command '%s'; %s", request->operands[0],
            cli_suggestion(cli_command_name, request->operands[0], "", "nonet --help").text);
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
    return (int)(io_flush_output() ? status : CLI_BAD_INPUT);
}
