/* Where every stage sends its entries, and the sizes that may be read. */
#ifndef NONET_CORE_FORMAT_READ_SINK_H
#define NONET_CORE_FORMAT_READ_SINK_H

#include "core/format/entry.h"

typedef struct {
    nonet_entry_handler *handle;
    void *context;
    int size; /* that every puzzle must have, or 0 */
    int64_t count;
    nonet_uniqueness_test test;
    void (*before)(void *context); /* called ahead of each entry; or NULL */
    void *before_context;
} nonet_sink;

void nonet_emit(nonet_sink *sink, const nonet_entry *entry);
void nonet_emit_fault(nonet_sink *sink, int64_t line, bool one_line, const char *format, ...)
    NONET_FORMAT(4);

/* Whether Sudoku of that size can be read. */
bool nonet_sink_takes(const nonet_sink *sink, int size);

/* The size whose number of cells is nearest. Beyond the limit, it must be exact. */
int nonet_size_near(const nonet_sink *sink, int cell_count);

/* Says why that size cannot be read. */
void nonet_refuse_size(nonet_sink *sink, int64_t line, bool one_line, int size);

#endif
