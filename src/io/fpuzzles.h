/* Reads f-puzzles JSON, the form in which variants are most often shared. */
#ifndef NONET_IO_FPUZZLES_H
#define NONET_IO_FPUZZLES_H

#include <jansson.h>

#include "core/format/read/parser.h"

/* Whether the value is meant as such a puzzle, sound or not. */
bool io_is_fpuzzles(json_t *value);

/* Emits the puzzle, and the player's work on it; or a fault. */
void io_read_fpuzzles(nonet_input *input, json_t *object, int64_t line);

/* The same for the text of one object, which anything may follow. */
void io_read_fpuzzles_text(nonet_input *input, const char *json, int64_t line);

#endif
