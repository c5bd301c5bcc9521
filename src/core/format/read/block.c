#include "core/format/read/block.h"

#include <stdlib.h>
#include <string.h>

#include "core/format/read/extent.h"
#include "core/format/read/rows.h"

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
    int padding = nonet_padding_at_start(block->sink, reading, block->follows_grid);
    if (padding > 0)
        return padding;
    int count = reading->count = nonet_extent_of_first(block->sink, reading);
    if (count == reading->size || punctuation_among(reading, 0, count) < count)
        nonet_emit_rows(block->sink, reading);
    block->follows_grid = true;
    return count;
}

static void settle_first(nonet_block *block)
{
    block->settling = true;
    nonet_reading reading = reading_of(block);
    int total = reading.count;
    int taken = total == 0 || nonet_emit_small_puzzles(block->sink, &reading)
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
    /* Hollow lines of sixteen are more likely the first rows of a 16x16 than empty puzzles. */
    return reading.count % reading.size == 0 ||
           (punctuation_among(&reading, 0, reading.count) < reading.count &&
            nonet_are_small_puzzles(block->sink, &reading));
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
