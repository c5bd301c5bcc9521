/* What a job has to say, kept until its turn comes. */
#ifndef NONET_CLI_OUTPUT_H
#define NONET_CLI_OUTPUT_H

#include "cli/options.h"

/* A message for standard error, or a blank line, that goes at `offset` in the text. */
typedef struct {
    int offset;
    int remark; /* its offset in `remarks`; or -1 for a blank line */
} cli_insertion;

/* A place in an output. */
typedef struct {
    int text, insertion;
} cli_offset;

/* Starts zeroed. */
typedef struct {
    nonet_buffer text;
    nonet_buffer remarks;
    cli_insertion *insertions;
    int insertion_count, insertion_capacity;
    cli_status status;
    cli_offset printed;
} cli_output;

static inline cli_offset cli_end_of(const cli_output *output)
{
    return (cli_offset){output->text.length, output->insertion_count};
}

/* "SOURCE:LINE: MESSAGE", without the line if that is 0, and without the message if it is empty. */
void cli_output_remark(cli_output *output, const char *source, int64_t line, const char *message);

/* One blank line, if there is text both before it and after it in the whole run. */
void cli_output_gap(cli_output *output);

void cli_output_clear(cli_output *output);
void cli_output_free(cli_output *output);

/* A format of several lines gets a blank line before and after. */
void cli_write_grid(cli_output *output, const nonet_format *format,
                    const nonet_format_input *input);

/* The same for what the format's writer has written already. */
void cli_write_text(cli_output *output, const nonet_format *format, const char *text);

/* A word in a grid's place, such as "none". */
void cli_write_word(cli_output *output, const nonet_format *format, const char *word);

/* Prints each cli_output on standard output and standard error, with a progress bar on a terminal.
 * An interrupt ends the program at once, or once the output being written is whole if that takes
 * under a second. */
typedef struct {
    cli_status status; /* the worst so far */
    bool has_printed;
    bool owes_gap;
    bool may_show_bar;
    bool shares_screen; /* standard output would write over the bar */
    int64_t next_bar_ms;
} cli_printer;

cli_printer cli_printer_start(void);

typedef struct {
    int64_t puzzles;   /* done */
    double share;      /* of the whole work, or negative if that is not known */
    int64_t solutions; /* counted so far in the present puzzle */
} cli_progress;

/* Prints what has not been printed, up to `end`. Returns false, having said why, if the output is
 * incomplete or cannot be written. */
bool cli_print(cli_printer *printer, cli_output *output, cli_offset end, cli_progress progress);

/* `had_memory` is what the pipeline returned. */
cli_status cli_printer_finish(cli_printer *printer, bool had_memory);

#endif
