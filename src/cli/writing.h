/* Grids in a command's output. */
#ifndef NONET_CLI_WRITING_H
#define NONET_CLI_WRITING_H

#include "cli/output.h"
#include "core/text/writer.h"

/* What is in a format of several lines stands between gaps. */
void cli_write_sheet(cli_output *output, const nonet_format *format, const nonet_sheet *sheet);

/* A word in a grid's place, such as "none". */
void cli_write_word(cli_output *output, const nonet_format *format, const char *word);

#endif
