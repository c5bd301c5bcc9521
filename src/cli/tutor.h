/* What `hint` and `explain` share: a puzzle's steps, written as text or as one line of JSON. */
#ifndef CLI_TUTOR_H
#define CLI_TUTOR_H

#include <jansson.h>

#include "cli/batch.h"
#include "core/hint/tutor.h"

typedef struct {
    const cli_request *request;
    nonet_buffer *out;
    nonet_verdict verdict;
    nonet_tutor core;
    bool numbered;
    int step_count;
    json_t *steps;   /* NULL when writing text */
    json_t *summary; /* or NULL */
} cli_tutor;

/* Calls `teach` for a puzzle that has a solution and an empty cell, and answers any other itself.
 */
cli_status cli_tutor_answer(const cli_puzzle *puzzle, void (*teach)(cli_tutor *tutor));

/* Writes a step that applies to the board of the cli_tutor `context` as it stands. */
void cli_tutor_write(const nonet_step *step, void *context);

/* The technique's name and the reason: on one line, or a chain with a line for each link. */
void cli_write_step(const nonet_board *board, const nonet_step *step, nonet_buffer *out);

#endif
