/* The notations of particular programs, each of which puts a puzzle on one line. */
#ifndef NONET_CORE_FORMAT_READ_NOTATIONS_H
#define NONET_CORE_FORMAT_READ_NOTATIONS_H

#include "core/format/read/sink.h"

/* Returns whether the text is in one of them, and has then emitted its puzzle or fault. */
bool nonet_read_notation(nonet_sink *sink, const char *text, int64_t line);

/* Reads one of Nonet's own positions, a HoDoKu line that is known to be sound. Needs no memory. */
void nonet_read_hodoku_line(const char *text, nonet_puzzle *puzzle, nonet_position *position);

#endif
