#include "core/format/read/sink.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void nonet_emit(nonet_sink *sink, const nonet_entry *entry)
{
    if (sink->before)
        sink->before(sink->before_context);
    sink->count++;
    sink->handle(entry, sink->context);
}

void nonet_emit_fault(nonet_sink *sink, int64_t line, bool one_line, const char *format, ...)
{
    nonet_phrase fault;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(fault.text, sizeof fault.text, format, arguments);
    va_end(arguments);
    nonet_emit(sink, &(nonet_entry){.fault = fault.text, .line = line, .one_line = one_line});
}

bool nonet_sink_takes(const nonet_sink *sink, int size)
{
    return sink->size ? size == sink->size
                      : size <= NONET_MAX_SIZE && nonet_shape_is_valid(nonet_shape_for(size));
}

int nonet_size_near(const nonet_sink *sink, int cell_count)
{
    int best = sink->size ? sink->size : 9;
    for (int size = 4; !sink->size && (size <= NONET_MAX_SIZE || size <= cell_count / size);
         size++) {
        /* A damaged 9x9 is far likelier than a damaged 8x8 or 10x10. */
        bool likely = abs(size * size - cell_count) <= (size <= 10 ? 2 : size);
        if (size > NONET_MAX_SIZE ? size * size == cell_count
                                  : likely && nonet_sink_takes(sink, size))
            best = size;
    }
    return best;
}

void nonet_refuse_size(nonet_sink *sink, int64_t line, bool one_line, int size)
{
    if (size > NONET_MAX_SIZE)
        nonet_emit_fault(sink, line, one_line, "%dx%d is too large: the limit is %dx%d", size, size,
                         NONET_MAX_SIZE, NONET_MAX_SIZE);
    else
        nonet_emit_fault(
            sink, line, one_line, "no Sudoku has rows of %d cells; were the blanks lost?%s", size,
            size == nonet_shape_size(NONET_MINI) ? " For the 3x3 mini grid, give --size 3" : "");
}
