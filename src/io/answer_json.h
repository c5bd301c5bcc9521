/* What the commands answer, as JSON: steps and ratings. */
#ifndef NONET_IO_ANSWER_JSON_H
#define NONET_IO_ANSWER_JSON_H

#include <jansson.h>

#include "core/hint/level.h"
#include "core/puzzle/step.h"
#include "core/rate/rate.h"

/* A new object with "technique", "level", "place", "eliminate" and "text"; NULL without memory. */
json_t *io_step_json(const nonet_board *board, const nonet_step *step);

/* A new object with "rating", "lower_bound", "level" and "hardest"; NULL without memory. */
json_t *io_rating_json(nonet_explainer_rating rating, nonet_level level);

#endif
