#include "core/format/read/extent.h"

static bool may_be_padding(const nonet_row *row)
{
    return nonet_is_punctuation(row) && !row->profile.blank;
}

static bool starts_proper_puzzle(const nonet_sink *sink, const nonet_reading *reading, int first)
{
    nonet_split cells;
    nonet_grid grid = {.shape = nonet_shape_for(reading->size)};
    if (!nonet_shape_is_valid(grid.shape) ||
        nonet_gather_rows(reading, first, &cells) < reading->size)
        return false;
    for (int cell = 0; cell < cells.count; cell++)
        grid.cells[cell] = cells.tokens[cell].value <= reading->size ? cells.tokens[cell].value : 0;
    return sink->is_unique(&grid);
}

/* Rows taken from the wrong line on make no puzzle with one solution, so that tells. Failing it,
 * the number of rows does. */
int nonet_padding_at_start(const nonet_sink *sink, const nonet_reading *reading, bool follows_grid)
{
    int size = reading->size;
    int unfilled = 0;
    while (unfilled < reading->count && may_be_padding(reading->rows[unfilled]))
        unfilled++;
    if (unfilled == 0 || (reading->count == size && !(follows_grid && unfilled == size)))
        return 0;
    if (unfilled >= size)
        return unfilled - size / 2;
    for (int first = 0; first <= unfilled; first++) {
        if (starts_proper_puzzle(sink, reading, first))
            return first;
    }
    int surplus = reading->count - size;
    bool could_be_at_end = surplus < size && may_be_padding(reading->rows[reading->count - 1]);
    return surplus <= 0 || reading->count % size == 0 || could_be_at_end ? 0
           : surplus < unfilled                                          ? surplus
                                                                         : unfilled;
}

/* The first row after a gap that breaks the even pattern of bands or of double spacing; or 0. */
static int odd_gap(const nonet_reading *reading)
{
    int band = 0;
    for (int i = 1; i < reading->count && i < reading->size; i++) {
        int gap = reading->rows[i]->gap_before;
        band = band == 0 && gap > 0 ? i : band;
        if (gap > 0 && (reading->size % band != 0 || i % band != 0 ||
                        (band > 1 && gap > reading->rows[band]->gap_before)))
            return i;
    }
    return 0;
}

/* A grid that is cut short must not borrow rows from the next. Returns where it ends, or 0. */
static int early_end(const nonet_sink *sink, const nonet_reading *reading)
{
    int last_gap = 0;
    for (int i = 1; i < reading->count && i < reading->size; i++)
        last_gap = reading->rows[i]->gap_before > 0 ? i : last_gap;
    bool is_proper = last_gap > 0 && starts_proper_puzzle(sink, reading, 0);
    if (last_gap == 0 || (is_proper && odd_gap(reading) == 0))
        return 0;
    for (int i = 1; i <= last_gap; i++) {
        bool fills_the_rest =
            reading->count - i == reading->size && reading->rows[reading->size]->gap_before == 0;
        if (reading->rows[i]->gap_before > 0 &&
            (fills_the_rest || starts_proper_puzzle(sink, reading, i)))
            return i;
    }
    return is_proper ? 0 : odd_gap(reading);
}

int nonet_extent_of_first(const nonet_sink *sink, const nonet_reading *reading)
{
    int surplus = reading->count - reading->size;
    if (surplus <= 0 || !nonet_sink_takes(sink, reading->size))
        return reading->count;
    int end = early_end(sink, reading);
    if (end > 0)
        return end;
    for (int i = reading->size; i <= reading->size + 2 && i < reading->count && !end; i++)
        end = reading->rows[i]->gap_before > 0 &&
                      (i == reading->size || reading->rows[i - reading->size]->gap_before == 0)
                  ? i
                  : 0;
    if (end > 0 || may_be_padding(reading->rows[reading->size]))
        return may_be_padding(reading->rows[reading->size]) ? reading->size : end;
    return surplus <= 2 ? reading->count : reading->size; /* a row or two more is one long grid */
}
