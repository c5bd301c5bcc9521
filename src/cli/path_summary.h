/* What the steps to a solution come to. */
#ifndef NONET_CLI_PATH_SUMMARY_H
#define NONET_CLI_PATH_SUMMARY_H

#include <jansson.h>

#include "core/base/buffer.h"
#include "core/hint/technique.h"
#include "core/rate/rate.h"

/* Starts zeroed; free `levels`. */
typedef struct {
    int uses[NONET_MAX_TECHNIQUES];
    nonet_buffer levels; /* a byte for each step */
    nonet_level hardest;
    nonet_explainer_rating rating;
} cli_path_summary;

void cli_path_add(cli_path_summary *path, const nonet_step *step);

/* The rating, each technique's uses, and a bar chart of the steps. */
void cli_path_write(const cli_path_summary *path, nonet_buffer *out);

/* The first two, as a new object; NULL without memory. */
json_t *cli_path_json(const cli_path_summary *path);

#endif
