/* A table with a header, such as a CSV file, and a puzzle in each record. */
#ifndef NONET_CORE_FORMAT_READ_TABLE_H
#define NONET_CORE_FORMAT_READ_TABLE_H

#include "core/format/read/sink.h"

/* What a table's header has said. Starts zeroed. */
typedef struct {
    char delimiter; /* 0 until there is a header */
    int column;
} nonet_table;

/* The text is a record of the table. A header is noted, and left to be passed over as text. */
bool nonet_read_record(nonet_sink *sink, nonet_table *table, const char *text, int64_t line);

#endif
