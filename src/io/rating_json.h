/* Ratings as JSON. */
#ifndef NONET_IO_RATING_JSON_H
#define NONET_IO_RATING_JSON_H

#include <jansson.h>

#include "core/hint/level.h"
#include "core/rate/rate.h"

/* A new object with "rating", "lower_bound", "level" and "hardest"; NULL without memory. */
json_t *io_rating_json(nonet_explainer_rating rating, nonet_level level);

#endif
