#include "cli/output.h"

#include <inttypes.h>
#include <stdlib.h>

#include "core/base/buffer.h"

static void add_insertion(cli_output *output, int remark)
{
    cli_insertion *grown = nonet_reserve(output->insertions, &output->insertion_capacity,
                                         output->insertion_count + 1, sizeof *grown);
    output->text.failed = output->text.failed || !grown;
    if (!grown)
        return;
    output->insertions = grown;
    grown[output->insertion_count++] = (cli_insertion){output->text.length, remark};
}

void cli_output_remark(cli_output *output, const char *source, int64_t line, const char *message)
{
    add_insertion(output, output->remarks.length);
    nonet_buffer_put(&output->remarks, source);
    if (line > 0)
        nonet_buffer_print(&output->remarks, ":%" PRId64, line);
    nonet_buffer_print(&output->remarks, ": %s%c", message, '\0');
}

void cli_output_gap(cli_output *output)
{
    add_insertion(output, -1);
}

void cli_output_clear(cli_output *output)
{
    nonet_buffer_clear(&output->text);
    nonet_buffer_clear(&output->remarks);
    output->insertion_count = 0;
    output->status = CLI_OK;
}

void cli_output_free(cli_output *output)
{
    nonet_buffer_free(&output->text);
    nonet_buffer_free(&output->remarks);
    free(output->insertions);
}

static void stand_apart(cli_output *output, const nonet_format *format)
{
    if (!format->one_line)
        cli_output_gap(output);
}

void cli_write_grid(cli_output *output, const nonet_format *format, const nonet_format_input *input)
{
    stand_apart(output, format);
    format->write(input, &output->text);
    stand_apart(output, format);
}

void cli_write_word(cli_output *output, const nonet_format *format, const char *word)
{
    const char *quote = format->quotes_words ? "\"" : "";
    stand_apart(output, format);
    nonet_buffer_put(&output->text, quote);
    nonet_buffer_put(&output->text, word);
    nonet_buffer_put(&output->text, quote);
    nonet_buffer_put(&output->text, "\n");
    stand_apart(output, format);
}
