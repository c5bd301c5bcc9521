#include "core/format/read/block.h"

#include <stdlib.h>
#include <string.h>

/* Rows whose extent is settled become a puzzle, or a fault, or prove to be text. */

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

static void emit_rows(nonet_sink *sink, const nonet_reading *reading)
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

/* Lines of sixteen cells are 4x4 puzzles, not the rows of a 16x16, if they keep to 1 to 4. */
static bool are_small_puzzles(const nonet_sink *sink, const nonet_reading *reading)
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
    /* One slip is reported as that. Sixteen rows of blanks are an empty 16x16. */
    return small > 0 ? large * 4 <= small
                     : large == 0 && reading->count % 16 != 0 && reading->size == 16 &&
                           reading->rows[0]->profile.blank != '-';
}

/* Returns whether they were. */
static bool emit_small_puzzles(nonet_sink *sink, const nonet_reading *reading)
{
    if (!are_small_puzzles(sink, reading))
        return false;
    nonet_split cells;
    for (int i = 0; i < reading->count; i++) {
        nonet_split_piece(reading->rows[i]->text, reading->way, &cells);
        nonet_emit_whole(sink, &cells, reading->rows[i]->line);
    }
    return true;
}

/* Where the first grid of some rows starts and ends. Blank lines may stand within a grid or between
 * two, and a spreadsheet's look just like empty rows. */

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
    return sink->test.is_unique(&grid, sink->test.budget);
}

/* Rows taken from the wrong line on make no puzzle with one solution, so that tells. Failing it,
 * the number of rows does. */
/* How many of the first rows belong to no grid. `follows_grid` is whether one stood just above. */
static int padding_at_start(const nonet_sink *sink, const nonet_reading *reading, bool follows_grid)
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

/* How many rows make the first grid, whole or faulty. */
static int extent_of_first(const nonet_sink *sink, const nonet_reading *reading)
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

static nonet_reading reading_of(const nonet_block *block)
{
    return nonet_vote(block->sink, block->rows, block->count, block->settling);
}

static int punctuation_among(const nonet_reading *reading, int first, int end)
{
    int count = 0;
    for (int i = first; i < end; i++)
        count += nonet_is_punctuation(reading->rows[i]);
    return count;
}

/* Emits the first entry of rows that will get no more, and returns how many of them it took. */
static int take_first(nonet_block *block, nonet_reading *reading)
{
    int padding = padding_at_start(block->sink, reading, block->follows_grid);
    if (padding > 0)
        return padding;
    int count = reading->count = extent_of_first(block->sink, reading);
    if (count == reading->size || punctuation_among(reading, 0, count) < count)
        emit_rows(block->sink, reading);
    block->follows_grid = true;
    return count;
}

static void settle_first(nonet_block *block)
{
    block->settling = true;
    nonet_reading reading = reading_of(block);
    int total = reading.count;
    int taken = total == 0 || emit_small_puzzles(block->sink, &reading)
                    ? total
                    : take_first(block, &reading);
    block->settling = false;
    int dropped = taken < total ? (int)(reading.rows[taken] - block->rows) : block->count;
    block->count -= dropped;
    memmove(block->rows, block->rows + dropped, (size_t)block->count * sizeof *block->rows);
}

void nonet_block_close(nonet_block *block)
{
    if (block->settling)
        return;
    while (block->count > 0)
        settle_first(block);
    block->follows_grid = false;
}

bool nonet_block_is_whole(const nonet_block *block)
{
    if (block->count == 0)
        return false;
    nonet_reading reading = reading_of(block);
    if (reading.count == 0)
        return false;
    if (reading.count > reading.size && reading.rows[reading.count - reading.size]->gap_before > 0)
        return true;
    /* Lines of sixteen blanks are more likely the first rows of a 16x16 than empty puzzles. */
    return reading.count % reading.size == 0 ||
           (punctuation_among(&reading, 0, reading.count) < reading.count &&
            are_small_puzzles(block->sink, &reading));
}

static bool are_alike(const nonet_row *row, const nonet_row *other)
{
    for (nonet_way way = 0; way < NONET_WAYS; way++) {
        if (row->counts[way] > 0 && other->counts[way] > 0 &&
            abs(row->counts[way] - other->counts[way]) <= 2)
            return true;
    }
    return false;
}

/* A row after a gap may be of the same grid if it is about as long. */
static bool continues(const nonet_reading *reading, const nonet_row *row)
{
    return nonet_is_punctuation(row) || abs(row->counts[reading->way] - reading->width) <= 1;
}

static bool starts_afresh(const nonet_reading *reading, const nonet_row *row)
{
    if (reading->count == 0)
        return false;
    if (row->gap_before > 0 && (reading->count % reading->size == 0 || !continues(reading, row)))
        return true;
    if (nonet_is_punctuation(row) ||
        punctuation_among(reading, 0, reading->count) == reading->count)
        return false;
    /* A number may stand above a grid or below it. */
    return reading->count == 1
               ? !are_alike(row, reading->rows[0])
               : reading->count == reading->size && row->counts[reading->way] != reading->width;
}

void nonet_block_add(nonet_block *block, const char *text, int64_t line,
                     const nonet_profile *profile)
{
    block->gap = profile->kind == NONET_GAP ? block->gap + (block->gap < 9) : 0;
    block->longest_gap = block->gap > block->longest_gap ? block->gap : block->longest_gap;
    block->after_divider = block->after_divider || profile->kind == NONET_DIVIDER;
    if (profile->kind == NONET_GAP || profile->kind == NONET_DIVIDER)
        return;

    nonet_row row;
    nonet_row_init(&row, text, line, profile);
    row.gap_before = block->longest_gap;
    row.divider_before = block->after_divider;
    block->longest_gap = 0;
    block->after_divider = false;

    nonet_reading reading = reading_of(block);
    bool is_full =
        reading.count >= 2 * reading.size &&
        (reading.count > NONET_MAX_SIZE * 2 || nonet_sink_takes(block->sink, reading.size));
    if (starts_afresh(&reading, &row))
        nonet_block_close(block);
    else if (block->count == NONET_MAX_ROWS || (reading.count > 0 && is_full))
        settle_first(block);
    block->rows[block->count++] = row;
}
