#include "core/format/read/split.h"

#include "core/format/read/ascii.h"

static uint8_t value_of(char c)
{
    if (nonet_is_digit(c))
        return (uint8_t)(c == '0' ? NONET_ZERO : c - '0');
    if (nonet_letter_index(c) >= 0)
        return (uint8_t)(10 + nonet_letter_index(c));
    return nonet_is_blank(c) ? NONET_BLANK : NONET_STRAY;
}

/* One cell, perhaps written wide: 7, 12, 07, -1, .. or 7.0. */
static uint8_t number_of(nonet_span word)
{
    const char *text = word.text;
    size_t length = word.length;
    if (length >= 2 && nonet_is_digit(text[0]) &&
        (text[length - 1] == '.' || (length > 2 && strncmp(text + length - 2, ".0", 2) == 0)))
        length -= text[length - 1] == '.' ? 1 : 2;
    if (length <= 1)
        return length == 0 ? NONET_BLANK : value_of(text[0]);
    if (length == 2 && nonet_is_digit(text[0]) && nonet_is_digit(text[1]))
        return (uint8_t)(10 * (text[0] - '0') + text[1] - '0');
    bool is_blank = length == 2 && nonet_is_blank(text[0]) &&
                    (text[1] == text[0] || (text[0] == '-' && text[1] == '1'));
    return is_blank ? NONET_BLANK : NONET_STRAY;
}

static void add(nonet_split *split, nonet_span word, uint8_t value, nonet_set notes)
{
    nonet_token token = {.value = value, .notes = notes};
    memcpy(token.text, word.text, word.length < 2 ? word.length : 2);
    if (split->count < NONET_MAX_CELLS)
        split->tokens[split->count] = token;
    split->count++;
    split->strays += value == NONET_STRAY;
}

static void add_bar(nonet_split *split)
{
    split->bars |= split->count <= NONET_MAX_SIZE ? nonet_bit(split->count) : 0;
}

static void add_characters(nonet_split *split, nonet_span word)
{
    for (size_t i = 0; i < word.length; i++)
        add(split, (nonet_span){word.text + i, 1}, value_of(word.text[i]), 0);
}

static void add_number(nonet_split *split, nonet_span word)
{
    add(split, word, number_of(word), 0);
}

static void add_marks(nonet_split *split, nonet_span word)
{
    bool entered = word.length == 2 && word.text[0] == 'u';
    if (entered || (word.length == 1 && *word.text != '?')) {
        add(split, word, entered ? NONET_ENTERED : value_of(*word.text), 0);
        return;
    }
    nonet_set notes = 0;
    bool sound = true;
    for (size_t i = 0; i < word.length - (word.text[word.length - 1] == '?') && sound; i++) {
        int value = value_of(word.text[i]);
        /* Nine digits in no order are a row of a solved grid. */
        sound = value >= 1 && value <= NONET_MAX_SIZE &&
                !(word.length < 8 ? nonet_has(notes, value) : notes >> value);
        notes |= sound ? nonet_bit(value) : 0;
    }
    add(split, word, sound ? NONET_NOTES : NONET_STRAY, notes);
}

static void split_words(const char *text, nonet_split *split,
                        void (*add_word)(nonet_split *, nonet_span))
{
    const char *separators =
        strlen(text) < NONET_SLASHES_PART_FROM ? NONET_SEPARATORS : NONET_SEPARATORS "/";
    while (*text) {
        size_t length = strcspn(text, separators);
        split->word_lengths |= length <= NONET_MAX_SIZE ? nonet_bit((int)length) & ~1U : 0;
        if (length > 0)
            add_word(split, (nonet_span){text, length});
        else if (nonet_is_bar(*text))
            add_bar(split);
        text += length > 0 ? length : 1;
    }
}

static int kept(const nonet_split *split)
{
    return split->count < NONET_MAX_CELLS ? split->count : NONET_MAX_CELLS;
}

static int written_blanks(const nonet_split *split)
{
    int count = 0;
    for (const nonet_token *token = split->tokens; token < split->tokens + kept(split); token++)
        count += token->text[0] && (token->value == NONET_BLANK || token->value == NONET_ZERO ||
                                    (token->text[0] | ' ') == 'x');
    return count;
}

/* Notes beside blanks are more likely a slip of the finger, unless there are several. */
static bool judge_marks(nonet_split *split)
{
    int has_notes = 0;
    for (nonet_token *token = split->tokens; token < split->tokens + kept(split); token++) {
        has_notes += token->value == NONET_NOTES || token->value == NONET_ENTERED;
        split->strays += token->value == NONET_NOTES && split->count < NONET_MAX_SIZE &&
                         token->notes >> (split->count + 2);
    }
    return has_notes != 1 || written_blanks(split) == 0;
}

/* Numbers of two digits belong neither in too small a grid nor among letters. */
static void judge_numbers(nonet_split *split)
{
    bool has_letters = false;
    for (const nonet_token *token = split->tokens; token < split->tokens + kept(split); token++)
        has_letters = has_letters ||
                      (nonet_letter_index(token->text[0]) >= 0 && (token->text[0] | ' ') != 'x');
    for (const nonet_token *token = split->tokens; token < split->tokens + kept(split); token++)
        split->strays += token->text[1] && token->value > 9 && token->value < NONET_ZERO &&
                         (has_letters || split->count < 10 || token->value > split->count + 2);
}

static bool split_fields(const char *text, nonet_split *split)
{
    const char *delimiters = ";,\t|";
    while (*delimiters && !strchr(text, *delimiters))
        delimiters++;
    const char stop[] = {*delimiters, '\0'};
    const char *start = text + strspn(text, " ");
    bool framed = *stop == '|';
    if (!*stop || (framed && *start != '|'))
        return false;
    int empty_within = 0;
    for (text = framed ? start + 1 : text;; text++) {
        size_t length = strcspn(text, stop);
        nonet_span field = nonet_bare((nonet_span){text, length});
        text += length;
        if (*text || !framed || field.length > 0)
            add_number(split, field);
        if (!*text)
            break;
        empty_within += field.length == 0 && split->count > 1;
    }
    /* Where blanks are written, a delimiter at either end is only punctuation. */
    bool open_end =
        !split->tokens[0].text[0] || !split->tokens[split->count > 0 ? kept(split) - 1 : 0].text[0];
    return split->count > 0 && !(open_end && empty_within == 0 && written_blanks(split) > 0);
}

/* The cells of one box, which starts at `from`: before the line does, if it has no outer frame. */
static void split_box(nonet_span line, ptrdiff_t from, ptrdiff_t width, int pitch,
                      nonet_split *split)
{
    for (ptrdiff_t at = from; at + pitch <= from + width; at += pitch) {
        ptrdiff_t first = at < 0 ? 0 : at;
        ptrdiff_t end = at + 2 * (ptrdiff_t)pitch > from + width ? from + width : at + pitch;
        end = end < (ptrdiff_t)line.length ? end : (ptrdiff_t)line.length;
        add_number(split, first < end
                              ? nonet_bare((nonet_span){line.text + first, (size_t)(end - first)})
                              : (nonet_span){"", 0});
    }
    add_bar(split);
}

static bool split_columns(const char *text, int pitch, nonet_split *split)
{
    nonet_span line = {text, strlen(text)};
    const char *first = strchr(text, '|');
    const char *second = first ? strchr(first + 1, '|') : NULL;
    if (!second || (second - first - 1) % pitch > 1 || second - first <= pitch)
        return false;
    ptrdiff_t stride = second - first;
    ptrdiff_t from = first - text + 1;
    ptrdiff_t end = strrchr(text, '|') - text;
    if (end == second - text) {
        from -= stride;
        end += stride;
    }
    for (ptrdiff_t at = 0; at < (ptrdiff_t)line.length; at++) {
        bool inside = at >= from - 1 && at <= end;
        bool on_frame = inside && at >= first - text && at <= end && (at - from + 1) % stride == 0;
        if ((text[at] == '|' && !on_frame) || (!inside && text[at] != ' '))
            return false;
    }
    for (; from < end; from += stride)
        split_box(line, from, stride - 1, pitch, split);
    return written_blanks(split) == 0;
}

static bool split_by(const char *text, nonet_way way, nonet_split *split)
{
    static const int pitches[NONET_WAYS] = {[NONET_BY_COLUMN_OF_1] = 1,
                                            [NONET_BY_COLUMN] = 2,
                                            [NONET_BY_COLUMN_OF_3] = 3,
                                            [NONET_BY_COLUMN_OF_4] = 4};
    if (pitches[way])
        return split_columns(text, pitches[way], split);
    if (way == NONET_BY_FIELD)
        return split_fields(text, split);
    split_words(text, split,
                way == NONET_BY_MARKS    ? add_marks
                : way == NONET_BY_NUMBER ? add_number
                                         : add_characters);
    return way != NONET_BY_MARKS || judge_marks(split);
}

bool nonet_split_piece(const char *text, nonet_way way, nonet_split *split)
{
    split->count = split->strays = 0;
    split->bars = split->word_lengths = 0;
    split->tokens[0] = (nonet_token){0};
    if (!split_by(text, way, split))
        return false;
    judge_numbers(split);
    return way == NONET_BY_CHARACTER || (split->strays <= 2 && split->strays * 4 <= split->count);
}

void nonet_split_word(const char *word, size_t length, nonet_split *split)
{
    split->count = split->strays = 0;
    add_characters(split, (nonet_span){word, length});
}
