/* JSON to text and back, in a way that notices every failure. */
#ifndef NONET_IO_JSON_H
#define NONET_IO_JSON_H

#include <jansson.h>

#include "core/base/buffer.h"

/* Adds `json` to the text, and takes it over. NULL is a lack of memory. */
void io_add_json(nonet_buffer *text, json_t *json, size_t flags);

/* NULL if it fails. Then errno says why or, if that is 0, `error` says what is wrong in the file.
 */
json_t *io_load_json(FILE *file, json_error_t *error);

#endif
