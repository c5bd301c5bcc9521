/* What a job has to say, kept until its turn comes. */
#ifndef NONET_CLI_OUTPUT_H
#define NONET_CLI_OUTPUT_H

#include "cli/options.h"
#include "core/base/buffer.h"
#include "core/format/writer.h"

/* Something that stands at a place in the text. */
typedef struct {
    int offset;
    int remark; /* where in `notes` a message for standard error starts; or -1 for a gap */
} cli_insertion;

/* Starts zeroed. */
typedef struct {
    nonet_buffer text;
    nonet_buffer remarks;
    cli_insertion *insertions;
    int insertion_count, insertion_capacity;
    cli_status status;
} cli_output;

/* "SOURCE:LINE: MESSAGE", or without the line if that is 0. */
void cli_output_remark(cli_output *output, const char *source, int64_t line, const char *message);

/* One blank line, if there is text both before it and after it in the whole run. */
void cli_output_gap(cli_output *output);

void cli_output_clear(cli_output *output);
void cli_output_free(cli_output *output);

/* What is in a format of several lines stands between gaps. */
void cli_write_grid(cli_output *output, const nonet_format *format,
                    const nonet_format_input *input);

/* A word in a grid's place, such as "none". */
void cli_write_word(cli_output *output, const nonet_format *format, const char *word);

#endif
