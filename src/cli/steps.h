/* What hint, explain and rate share: steps and ratings, as text or as JSON. */
#ifndef NONET_CLI_STEPS_H
#define NONET_CLI_STEPS_H

#include <jansson.h>

#include "cli/batch.h"
#include "core/hint/tutor.h"
#include "core/rate/rate.h"

/* A new object with "rating", "lower_bound", "level" and "hardest"; NULL without memory. */
json_t *cli_rating_json(nonet_explainer_rating rating, nonet_level level);

typedef struct {
    const cli_request *request;
    nonet_buffer *out;
    nonet_budget budget; /* never spent: these commands have no --timeout */
    nonet_verdict verdict;
    nonet_tutor tutor;
    bool numbered;
    int step_count;
    json_t *steps;       /* NULL when writing text */
    nonet_phrase reason; /* why there is no step; or empty */
    bool is_refused;     /* the question does not fit the puzzle */
    json_t *summary;     /* or NULL */
} cli_step_writer;

/* Calls `write_steps` for a puzzle that has a solution and an empty cell, and answers any other
 * itself.
 */
cli_status cli_answer_with_steps(const cli_query *query,
                                 void (*write_steps)(cli_step_writer *writer));

/* Writes a step that applies to the board of the cli_step_writer `context` as it stands. */
void cli_add_step(const nonet_step *step, void *context);

/* The technique's name and the reason: on one line, or a chain with a line for each claim. */
void cli_write_step(const nonet_board *board, const nonet_step *step, nonet_buffer *out);

#endif
