#include "cli/writing.h"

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
