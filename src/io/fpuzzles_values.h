/* The values in f-puzzles JSON, which each program that writes it spells in its own way. */
#ifndef NONET_IO_FPUZZLES_VALUES_H
#define NONET_IO_FPUZZLES_VALUES_H

#include <jansson.h>

#include "core/base/text.h"

/* Whether it is missing, null, false, blank, or a list or object with nothing in it. */
bool io_is_blank(const json_t *value);

/* `keys` end with NULL. */
bool io_is_among(const char *key, const char *const *keys);

/* The first member that holds something and is not among the keys; or NULL. */
const char *io_unknown_key(json_t *object, const char *const *keys);

/* A whole number, which may be written as a string; or -1. A huge one comes out merely large. */
int io_number_in(const json_t *value);

/* The value as JSON, cut short, for a message. */
nonet_phrase io_quoted(const json_t *value);

#endif
