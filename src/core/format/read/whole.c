#include "core/format/read/whole.h"

enum {
    LONGEST_ROW = NONET_MAX_SIZE + 2, /* allowing for slips */
    SMALLEST_PUZZLE = 16,
};

typedef struct {
    nonet_span span;
    bool is_puzzle; /* whole or damaged */
    bool has_blanks;
    bool is_rounded; /* such as 2.08001E+73 */
} word;

static int whole_root(size_t number)
{
    size_t root = 1;
    while (root * root < number)
        root++;
    return (int)root;
}

typedef struct {
    size_t blanks, dots, zeros, letters;
    size_t late_letters; /* beyond those of any alphabet for the size */
    size_t above_four;
} makeup;

static makeup makeup_of(nonet_span span, int size)
{
    makeup m = {0};
    for (const char *c = span.text; c < span.text + span.length; c++) {
        bool is_blank = nonet_is_blank(*c) || (size <= 10 && (*c | ' ') == 'x');
        m.blanks += is_blank;
        m.dots += *c == '.' || (*c | ' ') == 'x';
        m.zeros += *c == '0';
        m.letters += !is_blank && nonet_letter_index(*c) >= 0;
        m.late_letters += !is_blank && nonet_letter_index(*c) >= size;
        m.above_four += !is_blank && *c > '4';
    }
    return m;
}

static void judge(word *w, bool stands_alone, int forced_size)
{
    size_t length = w->span.length;
    int size = whole_root(length);
    bool is_square = (size_t)size * (size_t)size == length;
    makeup m = makeup_of(w->span, size);
    w->has_blanks = m.blanks > 0 || (m.zeros > 0 && (size != 16 || m.zeros != 16));
    /* In letters, or with a letter for its blanks: it is refused, but must not pass for text. */
    bool is_odd_9x9 =
        length == 81 && (m.blanks > 0 ? m.late_letters == 0 : m.late_letters == m.letters);
    if (m.blanks == length) /* a divider, or leader dots, unless it is plainly an empty grid */
        w->is_puzzle = m.dots == length && length > LONGEST_ROW &&
                       ((length >= 80 && length <= 82) || (stands_alone && is_square));
    else if (length > LONGEST_ROW)
        w->is_puzzle = length <= 90 ? m.letters * 8 <= length || is_odd_9x9 : m.late_letters <= 2;
    else if (forced_size == 4)
        w->is_puzzle = length >= SMALLEST_PUZZLE - 2 && m.letters <= 1;
    else /* alone, it could be a row of a 16x16 */
        w->is_puzzle =
            length == SMALLEST_PUZZLE && m.above_four == 0 && !stands_alone && !forced_size;
}

/* Finds the next word that is long enough to matter. */
static bool next_word(const nonet_sink *sink, nonet_span text, word *w)
{
    const char *end = text.text + text.length;
    const char *at = w->span.text ? w->span.text + w->span.length : text.text;
    while (at < end) {
        const char *start = at;
        while (at < end && nonet_is_cell(*at))
            at++;
        *w = (word){{start, (size_t)(at - start)}};
        w->is_rounded = at > start + 2 && end - at >= 3 && start[1] == '.' &&
                        (at[-1] | ' ') == 'e' && *at == '+' && nonet_is_digit(at[1]) &&
                        at[1] >= '5' && nonet_is_digit(at[2]);
        if (w->span.length >= SMALLEST_PUZZLE - 2)
            judge(w, nonet_bare(text).length == w->span.length, sink->size);
        if (w->is_puzzle || w->is_rounded)
            return true;
        at++;
    }
    return false;
}

typedef struct {
    size_t longest;
    bool any_blanks;
    bool any_rounded;
} overview;

/* A much shorter word beside a puzzle is an id. */
static bool ranks(const word *w, size_t longest)
{
    return w->is_puzzle && w->span.length * 3 >= longest * 2;
}

static overview look_over(const nonet_sink *sink, nonet_span text)
{
    overview seen = {0};
    size_t longest_with_blanks = 0;
    for (word w = {0}; next_word(sink, text, &w);) {
        seen.any_rounded = seen.any_rounded || w.is_rounded;
        if (w.is_puzzle && w.span.length > seen.longest)
            seen.longest = w.span.length;
        if (w.is_puzzle && w.has_blanks && w.span.length > longest_with_blanks)
            longest_with_blanks = w.span.length;
    }
    seen.any_blanks = longest_with_blanks > 0 && longest_with_blanks * 3 >= seen.longest * 2;
    return seen;
}

static void emit_word(nonet_sink *sink, nonet_span span, int64_t line)
{
    nonet_split cells;
    nonet_split_word(span.text, span.length, &cells);
    nonet_emit_whole(sink, &cells, line);
}

static bool read_words_in(nonet_sink *sink, nonet_span text, int64_t line)
{
    overview seen = look_over(sink, text);
    if (seen.any_rounded && !seen.any_blanks) {
        nonet_emit_fault(
            sink, line, true,
            "a spreadsheet has rounded the puzzle's digits away; import that column as text");
        return true;
    }
    for (word w = {0}; seen.longest > 0 && next_word(sink, text, &w);) {
        if (!ranks(&w, seen.longest) || w.has_blanks != seen.any_blanks)
            continue;
        emit_word(sink, w.span, line);
        if (!seen.any_blanks)
            break;
    }
    return seen.longest > 0;
}

/* The rows of a large grid, or of a puzzle that a stray character has cut in two, are words too. */
static bool is_one_of_many_words(const nonet_sink *sink, const char *text)
{
    size_t longest = look_over(sink, (nonet_span){text, strlen(text)}).longest;
    nonet_split cells;
    int size = whole_root(longest);
    if (longest == 0 || ((size_t)size * (size_t)size == longest && size >= 9))
        return false;
    nonet_split_piece(text, NONET_BY_CHARACTER, &cells);
    size = whole_root((size_t)cells.count);
    return cells.count == size * size && (size == 9 || size == 16) &&
           (size_t)cells.count > longest + 8 && nonet_profile_of(text).kind == NONET_ROW_OF_CELLS;
}

bool nonet_read_words(nonet_sink *sink, const char *text, int64_t line)
{
    return !is_one_of_many_words(sink, text) &&
           read_words_in(sink, (nonet_span){text, strlen(text)}, line);
}

static bool is_oversize_row(const nonet_split *cells)
{
    int large = 0;
    for (int i = 0; i < cells->count && cells->count < 81; i++)
        large += cells->tokens[i].value > 9 && cells->tokens[i].value < NONET_ZERO &&
                 (cells->tokens[i].text[0] | ' ') != 'x';
    return large > 2;
}

bool nonet_read_spaced(nonet_sink *sink, const char *text, int64_t line,
                       const nonet_profile *profile)
{
    static const nonet_way ways[] = {NONET_BY_FIELD, NONET_BY_NUMBER, NONET_BY_MARKS,
                                     NONET_BY_CHARACTER};
    bool is_punctuation =
        profile->kind == NONET_PUNCTUATION && (profile->blank == '.' || strchr(text, ','));
    if (profile->kind != NONET_ROW_OF_CELLS && !is_punctuation)
        return false;
    int longest_row = sink->size ? sink->size + 2 : LONGEST_ROW;
    nonet_way fitting = NONET_WAYS;
    nonet_way first = NONET_WAYS;
    nonet_split cells;
    for (int i = 0; i < COUNT_OF(ways); i++) {
        if (!nonet_split_piece(text, ways[i], &cells) ||
            (cells.count < 3 && ways[i] != NONET_BY_CHARACTER))
            continue;
        int size = nonet_size_near(sink, cells.count);
        bool is_row = cells.count <= longest_row &&
                      (cells.count > 3 || !sink->size || ways[i] == NONET_BY_CHARACTER);
        if (fitting == NONET_WAYS && (is_row || is_oversize_row(&cells)))
            return false;
        first = first == NONET_WAYS ? ways[i] : first;
        fitting = fitting == NONET_WAYS && cells.count == size * size ? ways[i] : fitting;
    }
    if (is_punctuation && fitting == NONET_WAYS)
        return false;
    nonet_split_piece(text, fitting != NONET_WAYS ? fitting : first, &cells);
    nonet_emit_whole(sink, &cells, line);
    return true;
}

bool nonet_read_field(nonet_sink *sink, nonet_span field, const char *text, int64_t line)
{
    if (read_words_in(sink, field, line))
        return true;
    overview seen = look_over(sink, (nonet_span){text, strlen(text)});
    if (seen.longest == 0 || seen.any_blanks)
        return false;
    emit_word(sink, nonet_bare(field), line);
    return true;
}
