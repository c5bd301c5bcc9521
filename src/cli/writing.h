/* Grids in a command's output. */
#ifndef NONET_CLI_WRITING_H
#define NONET_CLI_WRITING_H

#include "cli/output.h"
#include "core/format/writer.h"

/* What is in a format of several lines stands between gaps. */
void cli_write_grid(cli_output *output, const nonet_format *format,
                    const nonet_format_input *input);

/* A word in a grid's place, such as "none". */
void cli_write_word(cli_output *output, const nonet_format *format, const char *word);

#endif
