/* Puzzles that stand whole on one line, among ids, ratings and notes. Each function returns whether
 * the text was of its kind, and has then emitted its puzzles or faults. */
#ifndef NONET_CORE_TEXT_READ_WHOLE_H
#define NONET_CORE_TEXT_READ_WHOLE_H

#include "core/text/read/census.h"
#include "core/text/read/sink.h"

/* Each puzzle is one word. Of several, those that have no blank are solutions and passed over. */
bool nonet_read_words(nonet_sink *sink, const char *text, int64_t line);

/* The text is one puzzle, with separators among its cells. */
bool nonet_read_spaced(nonet_sink *sink, const char *text, int64_t line,
                       const nonet_census *census);

/* What a table's header has said. Starts zeroed. */
typedef struct {
    char delimiter; /* 0 until there is a header */
    int column;
} nonet_table;

/* The text is a record of the table. A header is noted, and left to be passed over as text. */
bool nonet_read_record(nonet_sink *sink, nonet_table *table, const char *text, int64_t line);

#endif
