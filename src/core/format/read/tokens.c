#include "core/format/read/tokens.h"

int nonet_token_value(nonet_span token)
{
    static const char *const blanks[] = {"nan", "na", "none", "null", "nil", "-1"};
    const char *text = token.text;
    size_t length = token.length;
    if (length >= 2 && nonet_is_digit(text[0])) /* as 7. or 7.0 */
        length -= text[length - 1] == '.'                                  ? 1
                  : length > 2 && strncmp(text + length - 2, ".0", 2) == 0 ? 2
                                                                           : 0;
    if (length == 1 && nonet_is_digit(*text))
        return *text == '0' ? NONET_ZERO : *text - '0';
    if (length == 1 && !nonet_is_blank(*text))
        return nonet_letter_index(*text) >= 0 ? 10 + nonet_letter_index(*text)
               : *text == '?'                 ? NONET_QUERY
                                              : NONET_STRAY;
    if (length == 2 && nonet_is_digit(text[0]) && nonet_is_digit(text[1]))
        return 10 * (text[0] - '0') + text[1] - '0';
    bool is_blank = length <= 1 || (length == 2 && nonet_is_blank(text[0]) && text[1] == text[0]);
    for (int i = 0; i < COUNT_OF(blanks) && !is_blank; i++)
        is_blank = nonet_is_word(text, length, blanks[i]);
    return is_blank ? NONET_BLANK : NONET_STRAY;
}

/* A step may be marked on them: '*' or '#' before a cell, '-' before a candidate. "5?" is a lone
 * candidate. */
nonet_set nonet_token_marks(nonet_span token)
{
    nonet_set marks = 0;
    for (size_t i = 0; i < token.length && token.length > 1; i++) {
        char c = token.text[i];
        if (i + 1 < token.length ? c == '-' || (i == 0 && nonet_is_one_of(c, "*#")) : c == '?')
            continue;
        int value = nonet_token_value((nonet_span){&c, 1});
        /* Nine digits in no order are a row of a solved grid. */
        if (value < 1 || value > NONET_MAX_SIZE ||
            (token.length < 8 ? nonet_has(marks, value) : marks >> value))
            return 0;
        marks |= nonet_bit(value);
    }
    return marks;
}

static void add(nonet_tokens *tokens, nonet_span cell)
{
    if (tokens->count < NONET_MAX_CELLS)
        tokens->cells[tokens->count] = cell;
    tokens->count++;
}

static void cut_words(const char *text, bool by_character, nonet_tokens *tokens)
{
    /* Slashes part the rows of a puzzle on one line, but one or two are text: 7.2/1.2/1.2. */
    const char *slash = text;
    for (int i = 0; i < 3 && slash; i++)
        slash = strchr(slash + (i > 0), '/');
    const char *separators = slash || strlen(text) >= 81 ? NONET_SEPARATORS "/" : NONET_SEPARATORS;
    char bar = strchr(text, '!') ? '!' : '|';
    while (*text) {
        size_t length = strcspn(text, separators);
        tokens->lengths |= length <= NONET_MAX_SIZE ? nonet_bit((int)length) & ~1U : 0;
        tokens->bars |=
            *text == bar && tokens->count <= NONET_MAX_SIZE ? nonet_bit(tokens->count) : 0;
        for (size_t at = 0; at < length; at += by_character ? 1 : length)
            add(tokens, (nonet_span){text + at, by_character ? 1 : length});
        text += length > 0 ? length : 1;
    }
}

static bool cut_fields(const char *text, nonet_tokens *tokens)
{
    const char *stops = strchr(text, ';')    ? ";"
                        : strchr(text, ',')  ? ","
                        : strchr(text, '\t') ? "\t"
                                             : "|!";
    bool is_framed = *stops == '|';
    if (is_framed) {
        text += strspn(text, " ");
        if (!nonet_is_one_of(*text++, stops))
            return false;
    }
    for (bool is_last = false; !is_last; text++) {
        nonet_span field = {text, strcspn(text, stops)};
        text += field.length;
        is_last = !*text;
        if (!is_last || !is_framed || nonet_bare(field).length > 0)
            add(tokens, nonet_bare(field));
    }
    return true;
}

/* A frame with no outer bars may reach past either end of the text. */
static nonet_span columns_of(const char *text, ptrdiff_t length, ptrdiff_t from, ptrdiff_t to)
{
    from = from < 0 ? 0 : from < length ? from : length;
    to = to < from ? from : to < length ? to : length;
    return nonet_bare((nonet_span){text + from, (size_t)(to - from)});
}

/* The bars of a frame are evenly spaced; the outer ones may be left out. */
static bool cut_columns(const char *text, int pitch, nonet_tokens *tokens)
{
    ptrdiff_t length = (ptrdiff_t)strlen(text);
    ptrdiff_t first = (ptrdiff_t)strcspn(text, "|!");
    ptrdiff_t stride = first < length ? (ptrdiff_t)strcspn(text + first + 1, "|!") + 1 : 0;
    if (first + stride >= length || (stride - 1) % pitch > 1 || stride <= pitch)
        return false;
    ptrdiff_t end = first + stride;
    while (strpbrk(text + end + 1, "|!"))
        end = strpbrk(text + end + 1, "|!") - text;
    bool has_outer_cells =
        nonet_skip_spaces(text) < text + first || *nonet_skip_spaces(text + end + 1);
    ptrdiff_t inner_boxes = (end - first) / stride;
    bool is_open = inner_boxes == 1 || (has_outer_cells && inner_boxes + 2 <= (stride - 1) / pitch);
    first -= is_open ? stride : 0;
    end += is_open ? stride : 0;
    for (ptrdiff_t at = 0; at < length; at++) {
        if (at < first || at > end ? text[at] != ' '
                                   : nonet_is_one_of(text[at], "|!") && (at - first) % stride != 0)
            return false;
    }
    for (ptrdiff_t box = first + 1; box < end; box += stride) {
        for (ptrdiff_t at = box; at + pitch < box + stride; at += pitch) {
            ptrdiff_t to = at + 2 * (ptrdiff_t)pitch < box + stride ? at + pitch : box + stride - 1;
            add(tokens, columns_of(text, length, at, to));
        }
        tokens->bars |=
            tokens->count > 0 && tokens->count <= NONET_MAX_SIZE ? nonet_bit(tokens->count) : 0;
    }
    return true;
}

static bool cut_positions(const char *text, nonet_tokens *tokens)
{
    size_t length = strspn(text, " 123456789");
    for (size_t at = 0; at < length && length <= 9; at++)
        add(tokens, nonet_bare((nonet_span){text + at, 1}));
    return !text[length] && (length == 4 || length == 6 || length == 9);
}

/* Counts what does not belong in a row of so many cells. Returns how many tokens within it are
 * empty. */
static int judge(nonet_tokens *tokens, nonet_way way)
{
    int empty_within = 0;
    uint64_t seen = 0;
    for (int i = 0; i < tokens->count && i < NONET_MAX_CELLS; i++) {
        nonet_span token = tokens->cells[i];
        int value = nonet_token_value(token);
        bool is_x = token.length == 1 && (*token.text | ' ') == 'x';
        bool is_symbol = value > 0 && value < 64 && !is_x;
        bool is_repeat = is_symbol && (seen >> value & 1);
        bool is_marks =
            way == NONET_BY_WORD && value != NONET_BLANK && token.length > 1 &&
            ((*token.text == 'u' && token.length == 2) ||
             (nonet_token_marks(token) && (tokens->count >= NONET_MAX_SIZE ||
                                           !(nonet_token_marks(token) >> (tokens->count + 2)))));
        seen |= is_symbol ? (uint64_t)1 << value : 0;
        tokens->repeats = tokens->repeats || (is_repeat && !is_marks);
        empty_within += token.length == 0 && i > 0 && i + 1 < tokens->count;
        tokens->letters += token.length == 1 && is_symbol && value > 9;
        if (token.length == 1 && is_symbol && value > 9)
            tokens->odd_letters += tokens->count < 10 || value - 10 >= tokens->count || is_repeat;
        else if (value == NONET_BLANK || value == NONET_ZERO || value == NONET_QUERY || is_x)
            tokens->written_blanks += token.length > 0;
        else
            tokens->strays +=
                !is_marks && value > 9 &&
                (value == NONET_STRAY || tokens->count < 10 || value > tokens->count + 2);
    }
    return empty_within;
}

bool nonet_cut(const char *text, nonet_way way, nonet_tokens *tokens)
{
    static const int pitches[NONET_WAYS] = {[NONET_BY_COLUMN_OF_1] = 1,
                                            [NONET_BY_COLUMN] = 2,
                                            [NONET_BY_COLUMN_OF_3] = 3,
                                            [NONET_BY_COLUMN_OF_4] = 4};
    memset(tokens, 0, offsetof(nonet_tokens, cells));
    if (way == NONET_BY_CHARACTER || way == NONET_BY_WORD)
        cut_words(text, way == NONET_BY_CHARACTER, tokens);
    else if (!(pitches[way]            ? cut_columns(text, pitches[way], tokens)
               : way == NONET_BY_FIELD ? cut_fields(text, tokens)
                                       : cut_positions(text, tokens)))
        return false;
    int empty_within = judge(tokens, way);
    if (way == NONET_BY_CHARACTER || tokens->count == 0)
        return way == NONET_BY_CHARACTER;
    /* Where blanks are written, a space is only padding, and a delimiter at an end only
     * punctuation. */
    bool has_empty_end = !tokens->cells[0].length || (tokens->count <= NONET_MAX_CELLS &&
                                                      !tokens->cells[tokens->count - 1].length);
    if (tokens->written_blanks > 0 && (pitches[way] || (has_empty_end && empty_within == 0)))
        return false;
    return tokens->strays <= 2 && tokens->strays * 4 <= tokens->count;
}

/* A date, or a size such as 6x6. */
static bool is_heading(const char *text)
{
    static const char *const patterns[] = {"2099-19-39", "39.19.2099", "39-39-2099"};
    nonet_span heading = nonet_bare((nonet_span){text, strlen(text)});
    if (heading.length == 3 && (heading.text[1] | ' ') == 'x' &&
        heading.text[0] == heading.text[2] && nonet_is_digit(*heading.text))
        return true;
    for (int i = 0; i < COUNT_OF(patterns) && heading.length >= 10 && heading.length <= 20; i++) {
        const char *c = heading.text;
        for (const char *most = patterns[i];
             *most && (nonet_is_digit(*c) ? *c <= *most : *c == *most); most++)
            c++;
        if (c == heading.text + 10 && (heading.length == 10 || (*c == ' ' && strchr(c, ':'))))
            return true;
    }
    return false;
}

/* One sign or letter where the blanks should be: such a row is refused, but must not pass for text.
 */
static bool has_unknown_blank(const nonet_tokens *tokens)
{
    char odd = 0;
    for (int i = 0; i < tokens->count && i < NONET_MAX_CELLS; i++) {
        char c = *tokens->cells[i].text;
        if (!nonet_is_digit(c) && (nonet_is_one_of(c, "=~/._*-") || (odd && c != odd)))
            return false;
        odd = (char)(nonet_is_digit(c) ? odd : c);
    }
    return tokens->count >= 9;
}

/* A slip or two is allowed, so that it can be reported. */
static bool looks_like_row(const nonet_tokens *tokens, nonet_way way)
{
    int odd = tokens->strays + tokens->odd_letters;
    if (way == NONET_BY_CHARACTER)
        return has_unknown_blank(tokens) || (tokens->count >= 10 && odd <= 1) ||
               (tokens->count >= 3 && tokens->strays <= 1 + tokens->count / 16 &&
                4 * (tokens->strays + tokens->letters) <= tokens->count + 1);
    int digits = 0;
    for (int i = 0; i < tokens->count && i < NONET_MAX_CELLS; i++)
        digits += tokens->cells[i].length > 0 && nonet_is_digit(*tokens->cells[i].text);
    return tokens->count >= 3 && (odd == 0 || (odd == 1 && tokens->count >= 9 && digits >= 2));
}

nonet_row nonet_row_of(const char *text)
{
    nonet_row row = {NONET_TEXT};
    bool mixes_blanks = false;
    for (const char *c = text; (c = strpbrk(c, "._*-?")); row.blank = *c++)
        mixes_blanks = mixes_blanks || (row.blank && row.blank != *c);
    nonet_tokens tokens;
    for (nonet_way way = 0; way < NONET_WAYS; way++) {
        if (!nonet_cut(text, way, &tokens))
            continue;
        row.counts[way] = tokens.count;
        row.kind = looks_like_row(&tokens, way) && !is_heading(text) ? NONET_FILLED : row.kind;
        bool may_be_marks =
            way != NONET_BY_FIELD && way != NONET_BY_WORD &&
            (tokens.repeats || (way == NONET_BY_CHARACTER && !nonet_is_single(tokens.lengths)));
        row.clean |= tokens.strays == 0 && !may_be_marks ? nonet_bit((int)way) : 0;
    }
    if (!text[strspn(text, NONET_SEPARATORS)] && !strpbrk(text, "|!") &&
        row.counts[NONET_BY_FIELD] < 3)
        row.kind = NONET_GAP;
    else if (!text[strspn(text, NONET_SEPARATORS "._*-?=~#")])
        row.kind = mixes_blanks || strpbrk(text, "=~#") || (row.blank != '.' && strchr(text, '+'))
                       ? NONET_DIVIDER
                       : NONET_UNFILLED;
    return row;
}
