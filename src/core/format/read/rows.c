#include "core/format/read/rows.h"

/* How many cells or rows lie between the lines of a frame, if that is the same all along; or 0. */
static int spacing_of(nonet_set lines, int size)
{
    lines &= nonet_bit(size) - 2;
    int spacing = lines ? nonet_lowest(lines) : 1;
    for (int at = 1; at < size; at++) {
        if (nonet_has(lines, at) != (at % spacing == 0))
            return 0;
    }
    return spacing > 1 && size % spacing == 0 ? spacing : 0;
}

static nonet_shape shape_of(const nonet_reading *reading)
{
    int size = reading->size;
    nonet_split first;
    nonet_split_piece(reading->rows[0]->text, reading->way, &first);
    nonet_set dividers = 0;
    for (int i = 1; i < reading->count && i < size; i++) {
        bool skipped_one = reading->rows[i] != reading->rows[i - 1] + 1;
        dividers |= reading->rows[i]->divider_before || skipped_one ? nonet_bit(i) : 0;
    }
    int box_cols = spacing_of(first.bars, size);
    int box_rows = spacing_of(dividers, size);
    if (box_cols)
        return (nonet_shape){size / box_cols, box_cols};
    return box_rows ? (nonet_shape){box_rows, size / box_rows} : nonet_shape_for(size);
}

/* A year or a score, alone or in a pair, is not a grid cut short. */
static bool is_text(const nonet_sink *sink, const nonet_reading *reading)
{
    bool plausible = false;
    for (int i = 0; i < reading->count; i++) {
        const nonet_profile *profile = &reading->rows[i]->profile;
        bool is_record = reading->way == NONET_BY_FIELD && reading->rows[i]->filled_fields >= 2;
        plausible =
            plausible || (!profile->repeats && (profile->blank || profile->has_zero || is_record));
    }
    return reading->count <= 2 && !(plausible && nonet_sink_takes(sink, reading->size) &&
                                    reading->count * reading->size >= 8);
}

/* A long row alone is what is left of a puzzle on one line. */
static bool is_stump(const nonet_reading *reading)
{
    return reading->count == 1 && reading->rows[0]->counts[NONET_BY_CHARACTER] >=
                                      (reading->rows[0]->profile.blank == '.' ? 12 : 20);
}

void nonet_emit_rows(nonet_sink *sink, const nonet_reading *reading)
{
    int size = reading->size;
    nonet_split cells = {0};
    if (is_stump(reading)) {
        nonet_split_piece(reading->rows[0]->text, NONET_BY_CHARACTER, &cells);
        nonet_emit_whole(sink, &cells, reading->rows[0]->line);
        return;
    }
    if (is_text(sink, reading))
        return;
    if (!nonet_sink_takes(sink, size)) {
        nonet_refuse_size(sink, reading->rows[0]->line, false, size);
        return;
    }
    nonet_shape shape = shape_of(reading);
    int64_t lines[NONET_MAX_SIZE];
    int whole = nonet_gather_rows(reading, 0, &cells);
    for (int i = 0; i < whole; i++)
        lines[i] = reading->rows[i]->line;
    if (whole == size && reading->count == size) {
        nonet_emit_cells(sink, &cells, shape, lines, false);
    } else if (nonet_refuse_stray(sink, &cells, shape, lines, false)) {
        return;
    } else if (whole < size && whole < reading->count) {
        const int *counts = reading->rows[whole]->counts;
        int count = counts[counts[reading->way] ? reading->way : NONET_BY_CHARACTER];
        nonet_emit_fault(sink, reading->rows[whole]->line, false, "the row %s",
                         count == reading->width
                             ? "is not laid out like the others"
                             : nonet_phrase_of("has %d cell%s, not %d", count,
                                               count == 1 ? "" : "s", reading->width)
                                   .text);
    } else {
        nonet_emit_fault(sink, reading->rows[whole < size ? whole - 1 : size]->line, false,
                         "the grid has %d row%s, not %d", reading->count,
                         reading->count == 1 ? "" : "s", size);
    }
}

bool nonet_are_small_puzzles(const nonet_sink *sink, const nonet_reading *reading)
{
    if (sink->size || reading->size < 15 || reading->size > 17)
        return false;
    int small = 0;
    int large = 0;
    nonet_split row;
    for (int i = 0; i < reading->count; i++) {
        nonet_split_piece(reading->rows[i]->text, reading->way, &row);
        for (int cell = 0; cell < row.count && cell < NONET_MAX_SIZE; cell++) {
            int value =
                (row.tokens[cell].text[0] | ' ') == 'x' ? NONET_BLANK : row.tokens[cell].value;
            small += value >= 1 && value <= 4;
            large += value > 4 && value != NONET_ZERO;
        }
    }
    /* One slip is reported as that. Sixteen hollow rows are an empty 16x16. */
    return small > 0 ? large * 4 <= small
                     : large == 0 && reading->count % 16 != 0 && reading->size == 16 &&
                           reading->rows[0]->profile.blank != '-';
}

bool nonet_emit_small_puzzles(nonet_sink *sink, const nonet_reading *reading)
{
    if (!nonet_are_small_puzzles(sink, reading))
        return false;
    nonet_split cells;
    for (int i = 0; i < reading->count; i++) {
        nonet_split_piece(reading->rows[i]->text, reading->way, &cells);
        nonet_emit_whole(sink, &cells, reading->rows[i]->line);
    }
    return true;
}
