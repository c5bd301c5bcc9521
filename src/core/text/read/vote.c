#include "core/text/read/vote.h"

#include <stdio.h>

#include "core/text/read/ascii.h"

void nonet_row_init(nonet_row *row, const char *text, int64_t line, const nonet_census *census)
{
    *row = (nonet_row){.line = line, .census = *census};
    snprintf(row->text, sizeof row->text, "%s", text);
    nonet_split split;
    for (nonet_way way = 0; way < NONET_WAYS; way++) {
        row->counts[way] = nonet_split_piece(row->text, way, &split) ? split.count : 0;
        row->clean |= split.strays == 0 ? nonet_bit((int)way) : 0;
    }
}

typedef struct {
    const nonet_row *rows;
    int count;
    int solid; /* how many are not hollow */
} electorate;

static int support_for(const nonet_sink *sink, const electorate *e, nonet_way way, int size)
{
    int votes = 0;
    for (const nonet_row *row = e->rows; row < e->rows + e->count; row++) {
        if (row->counts[way] == size && (!nonet_is_hollow(row) || e->solid == 0))
            votes += 3 + nonet_has(row->clean, (int)way);
    }
    bool could_be_square = e->solid <= size && size <= e->count;
    return nonet_sink_takes(sink, size) ? 4 * votes + could_be_square : sink->size ? 0 : 2 * votes;
}

static bool have_same_layout(const char *text, const char *other)
{
    while (*text && *other && (*text == *other || (nonet_is_cell(*text) && nonet_is_cell(*other))))
        text++, other++;
    return !text[strspn(text, " ")] && !other[strspn(other, " ")];
}

/* A line of dashes is an empty row only among rows that use dashes for blanks and are laid out like
 * it. A line of separators is one only where blanks are not written. */
static bool is_empty_row(const electorate *e, const nonet_row *hollow, const nonet_reading *reading)
{
    char blank = hollow->census.blank;
    bool fits = hollow->counts[reading->way] == reading->size;
    bool shares_blank = false;
    bool shares_layout = false;
    bool writes_blanks = false;
    for (const nonet_row *row = e->rows; row < e->rows + e->count; row++) {
        if (nonet_is_hollow(row))
            continue;
        shares_blank = shares_blank || row->census.blank == blank;
        shares_layout = shares_layout || have_same_layout(row->text, hollow->text);
        writes_blanks =
            writes_blanks || row->census.blank || (row->census.has_zero && reading->size <= 9);
    }
    if (e->solid == 0 || !blank)
        return fits && !writes_blanks;
    return blank == '.' ? fits || shares_blank : fits && shares_blank && shares_layout;
}

nonet_reading nonet_vote(const nonet_sink *sink, const nonet_row *rows, int count)
{
    electorate e = {rows, count};
    for (int i = 0; i < count; i++)
        e.solid += !nonet_is_hollow(&rows[i]);

    nonet_reading reading = {.way = NONET_BY_CHARACTER, .size = sink->size};
    int most = 0;
    for (nonet_way way = 0; way < NONET_WAYS; way++) {
        for (int i = 0; i < count; i++) {
            int size = rows[i].counts[way];
            int support = size > 0 && (i == 0 || size != rows[i - 1].counts[way])
                              ? support_for(sink, &e, way, size)
                              : 0;
            if (support > most && support > 1) {
                most = support;
                reading.way = way;
                reading.size = size;
            }
        }
    }
    for (int i = 0; i < count && reading.size > 0; i++) {
        if (!nonet_is_hollow(&rows[i]) || is_empty_row(&e, &rows[i], &reading))
            reading.rows[reading.count++] = &rows[i];
    }
    return reading;
}
