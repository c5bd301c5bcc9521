/* Deductions as JSON. */
#ifndef NONET_IO_STEP_JSON_H
#define NONET_IO_STEP_JSON_H

#include <jansson.h>

#include "core/puzzle/step.h"

/* A new object with "technique", "level", "place", "eliminate" and "text"; NULL without memory. */
json_t *io_step_json(const nonet_board *board, const nonet_step *step);

#endif
