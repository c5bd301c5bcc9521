#include "core/format/read/vote.h"

#include <stdio.h>

#include "core/format/read/ascii.h"

static void measure_fields(nonet_row *row, const nonet_split *split)
{
    for (int i = 0; i < split->count && i < NONET_MAX_CELLS && row->filled_fields >= 0; i++) {
        if (!split->tokens[i].text[0])
            continue;
        row->first_field = row->filled_fields == 0 ? i : row->first_field;
        row->last_field = i;
        row->filled_fields = split->tokens[i].value > 9 ? -1 : row->filled_fields + 1;
    }
}

void nonet_row_init(nonet_row *row, const char *text, int64_t line, const nonet_profile *profile)
{
    *row = (nonet_row){.line = line, .profile = *profile};
    snprintf(row->text, sizeof row->text, "%s", text);
    nonet_split split;
    for (nonet_way way = 0; way < NONET_WAYS; way++) {
        row->counts[way] = nonet_split_piece(row->text, way, &split) ? split.count : 0;
        if (way == NONET_BY_FIELD && row->counts[way] > 0)
            measure_fields(row, &split);
        bool looks_like_marks =
            way == NONET_BY_CHARACTER && (profile->repeats || !nonet_is_single(split.word_lengths));
        row->clean |= split.strays == 0 && !looks_like_marks ? nonet_bit((int)way) : 0;
    }
}

typedef struct {
    const nonet_row *rows;
    int count;
    bool is_final;
    int with_digits; /* how many have a digit or letter */
} row_group;

static int support_for(const nonet_sink *sink, const row_group *e, nonet_way way, int size)
{
    int votes = 0;
    for (const nonet_row *row = e->rows; row < e->rows + e->count; row++) {
        if (row->counts[way] == size && (!nonet_is_punctuation(row) || e->with_digits == 0))
            votes += 3 + nonet_has(row->clean, (int)way);
    }
    bool could_be_square = e->is_final && e->with_digits <= size && size <= e->count;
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
static bool is_empty_row(const row_group *e, const nonet_row *unfilled,
                         const nonet_reading *reading)
{
    char blank = unfilled->profile.blank;
    bool fits = unfilled->counts[reading->way] == reading->width;
    bool shares_blank = false;
    bool shares_layout = false;
    bool writes_blanks = false;
    bool leaves_blanks = false;
    for (const nonet_row *row = e->rows; row < e->rows + e->count; row++) {
        if (nonet_is_punctuation(row))
            continue;
        shares_blank = shares_blank || row->profile.blank == blank;
        leaves_blanks = leaves_blanks || (row->filled_fields > 0 &&
                                          row->last_field - row->first_field >= row->filled_fields);
        shares_layout = shares_layout || have_same_layout(row->text, unfilled->text);
        writes_blanks =
            writes_blanks || row->profile.blank || (row->profile.has_zero && reading->size <= 9);
    }
    if (e->with_digits == 0 || !blank)
        return fits && (leaves_blanks || !writes_blanks);
    return blank == '.' ? fits || shares_blank : fits && shares_blank && shares_layout;
}

/* A wide spreadsheet that uses only nine columns, and only 1 to 9, is a 9x9 with margins. */
static bool has_margins(const nonet_sink *sink, const row_group *e, nonet_reading *reading)
{
    int width = e->count > 0 ? e->rows[0].counts[NONET_BY_FIELD] : 0;
    int first = width;
    int last = 0;
    int filled = 0;
    for (const nonet_row *row = e->rows; row < e->rows + e->count; row++) {
        if (row->counts[NONET_BY_FIELD] != width || row->filled_fields < 0)
            return false;
        first = row->filled_fields > 0 && row->first_field < first ? row->first_field : first;
        last = row->last_field > last ? row->last_field : last;
        filled += row->filled_fields;
    }
    if (width <= 9 || last - first >= 9 || filled < 12 || !nonet_sink_takes(sink, 9))
        return false;
    *reading = (nonet_reading){NONET_BY_FIELD, 9, width, first < width - 9 ? first : width - 9};
    return true;
}

static void count_votes(const nonet_sink *sink, const row_group *e, nonet_reading *reading)
{
    int most = 1;
    for (nonet_way way = 0; way < NONET_WAYS; way++) {
        for (int i = 0; i < e->count; i++) {
            int size = e->rows[i].counts[way];
            bool is_new = size > 0 && (i == 0 || size != e->rows[i - 1].counts[way]);
            int support = is_new ? support_for(sink, e, way, size) : 0;
            if (support > most) {
                most = support;
                reading->way = way;
                reading->size = reading->width = size;
            }
        }
    }
}

nonet_reading nonet_vote(const nonet_sink *sink, const nonet_row *rows, int count, bool is_final)
{
    row_group e = {rows, count, is_final};
    for (int i = 0; i < count; i++)
        e.with_digits += !nonet_is_punctuation(&rows[i]);
    nonet_reading reading = {NONET_BY_CHARACTER, sink->size, sink->size};
    if (!has_margins(sink, &e, &reading))
        count_votes(sink, &e, &reading);
    for (int i = 0; i < count && reading.size > 0; i++) {
        if (!nonet_is_punctuation(&rows[i]) || is_empty_row(&e, &rows[i], &reading))
            reading.rows[reading.count++] = &rows[i];
    }
    return reading;
}

int nonet_gather_rows(const nonet_reading *reading, int first, nonet_split *cells)
{
    int count = 0;
    cells->count = 0;
    for (; count < reading->size && first + count < reading->count; count++) {
        const nonet_row *row = reading->rows[first + count];
        if (row->counts[reading->way] != reading->width)
            break;
        nonet_split split;
        nonet_split_piece(row->text, reading->way, &split);
        memcpy(cells->tokens + cells->count, split.tokens + reading->margin,
               (size_t)reading->size * sizeof *split.tokens);
        cells->count += reading->size;
    }
    return count;
}
