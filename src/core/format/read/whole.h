/* Puzzles that stand whole on one line, among ids, ratings and notes. Each function returns whether
 * the text was of its kind, and has then emitted its puzzles or faults. */
#ifndef NONET_CORE_FORMAT_READ_WHOLE_H
#define NONET_CORE_FORMAT_READ_WHOLE_H

#include "core/format/read/ascii.h"
#include "core/format/read/profile.h"
#include "core/format/read/symbols.h"

/* Each puzzle is one word. Of several, those that have no blank are solutions and passed over. */
bool nonet_read_words(nonet_sink *sink, const char *text, int64_t line);

/* The text is one puzzle, with separators among its cells. */
bool nonet_read_spaced(nonet_sink *sink, const char *text, int64_t line,
                       const nonet_profile *profile);

/* The field is the puzzle of its record, which is `text`. If the record holds only a solution, the
 * field is a faulty puzzle, whatever it looks like. */
bool nonet_read_field(nonet_sink *sink, nonet_span field, const char *text, int64_t line);

#endif
