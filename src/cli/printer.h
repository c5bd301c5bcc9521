/* Puts jobs' output on standard output and standard error, with a progress bar on a terminal. An
 * interrupt ends the program at once, but never in the middle of a job's output. */
#ifndef NONET_CLI_PRINTER_H
#define NONET_CLI_PRINTER_H

#include "cli/output.h"

typedef struct {
    cli_status status; /* the worst so far */
    bool has_printed;
    bool owes_gap;
    bool may_show_bar;
    bool shares_screen; /* standard output would write over the bar */
    int64_t next_bar_ms;
} cli_printer;

cli_printer cli_printer_start(void);

/* `share` is that of the whole work now done, or negative if it is not known. Returns false, having
 * said why, if the output is incomplete or cannot be written. */
bool cli_print(cli_printer *printer, const cli_output *output, int64_t puzzles, double share);

/* `had_memory` is what the pipeline returned. */
cli_status cli_printer_finish(cli_printer *printer, bool had_memory);

#endif
