#include "cli/output.h"

#include <inttypes.h>
#include <stdlib.h>

#include "core/array.h"

static void add_aside(cli_output *output, int note)
{
    cli_aside *grown = nonet_reserve(output->asides, &output->aside_capacity,
                                     output->aside_count + 1, sizeof *grown);
    output->text.failed = output->text.failed || !grown;
    if (!grown)
        return;
    output->asides = grown;
    grown[output->aside_count++] = (cli_aside){output->text.length, note};
}

void cli_output_note(cli_output *output, const char *source, int64_t line, const char *message)
{
    add_aside(output, output->notes.length);
    nonet_buffer_put(&output->notes, source);
    if (line > 0)
        nonet_buffer_print(&output->notes, ":%" PRId64, line);
    nonet_buffer_print(&output->notes, ": %s%c", message, '\0');
}

void cli_output_gap(cli_output *output)
{
    add_aside(output, -1);
}

void cli_output_clear(cli_output *output)
{
    nonet_buffer_clear(&output->text);
    nonet_buffer_clear(&output->notes);
    output->aside_count = 0;
    output->status = CLI_OK;
}

void cli_output_free(cli_output *output)
{
    nonet_buffer_free(&output->text);
    nonet_buffer_free(&output->notes);
    free(output->asides);
}
