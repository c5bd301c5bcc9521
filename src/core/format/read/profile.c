#include "core/format/read/profile.h"

#include "core/format/read/ascii.h"
#include "core/format/read/split.h"

typedef struct {
    int digits, blanks, letters, strays;
    int bars, delimiters;
    int longest_word;
    int of_letter[26];
    bool mixed_blanks;
    char odd;        /* the last letter or stray */
    int odd_changes; /* from one such to another */
} tally;

/* Of a pencil-mark grid: the u before a player's digit, and the ? after a lone candidate. */
static bool is_annotation(const char *text, size_t i)
{
    bool starts = i == 0 || text[i - 1] == ' ';
    return (text[i] == 'u' && starts && nonet_is_digit(text[i + 1])) ||
           (text[i] == '?' && !starts && (text[i + 1] == ' ' || !text[i + 1]));
}

static void note_odd(tally *t, char c)
{
    t->odd_changes += t->odd && t->odd != c;
    t->odd = c;
}

static tally count_characters(const char *text, nonet_profile *profile)
{
    tally t = {0};
    nonet_set digits = 0;
    int word = 0;
    bool slashes_part = strlen(text) >= NONET_SLASHES_PART_FROM;
    for (size_t i = 0; text[i]; i++) {
        char c = text[i];
        word = nonet_is_one_of(c, NONET_SEPARATORS) ? 0 : word + 1;
        t.longest_word = word > t.longest_word ? word : t.longest_word;
        if (word == 0) {
            t.bars += nonet_is_bar(c);
            t.delimiters += nonet_is_one_of(c, ",;\t");
        } else if (nonet_is_digit(c) || (c | ' ') == 'x') {
            nonet_set digit = nonet_is_digit(c) ? nonet_bit(c - '0') : 1;
            profile->repeats = profile->repeats || (digits & digit) > 1;
            digits |= digit;
            t.digits++;
        } else if (nonet_is_blank(c)) {
            t.mixed_blanks = t.mixed_blanks || (profile->blank && profile->blank != c);
            profile->blank = c;
            t.blanks++;
        } else if (nonet_letter_index(c) >= 0 && !is_annotation(text, i)) {
            profile->repeats = t.of_letter[nonet_letter_index(c)]++ > 0 || profile->repeats;
            t.letters++;
            note_odd(&t, c);
        } else if (!is_annotation(text, i) && (c != '/' || !slashes_part)) {
            t.strays++;
            note_odd(&t, c);
        }
    }
    profile->has_zero = digits & 1;
    return t;
}

/* Unlike words, the letters of a large grid's row are all different, and from the start of the
 * alphabet. One slip is allowed, so that it can be reported. */
static bool has_letters_of_a_row(const tally *t, int cells)
{
    int odd = t->strays;
    for (int letter = 0; letter < COUNT_OF(t->of_letter); letter++)
        odd += t->of_letter[letter] - (t->of_letter[letter] > 0 && letter < cells);
    return cells >= 10 && odd <= 1;
}

static bool is_large_pencil_row(const char *text)
{
    nonet_split split;
    return nonet_split_piece(text, NONET_BY_MARKS, &split) && split.count >= 10 &&
           split.strays == 0;
}

/* A spreadsheet's row, perhaps with a word such as "n/a" in one cell. */
static bool is_row_of_fields(const char *text)
{
    nonet_split split;
    int digits = 0;
    if (!nonet_split_piece(text, NONET_BY_FIELD, &split) || split.count < 9 ||
        split.count > NONET_MAX_SIZE)
        return false;
    for (int i = 0; i < split.count; i++)
        digits += split.tokens[i].value >= 1 && split.tokens[i].value <= 9;
    return digits >= 2 && split.strays <= 1;
}

static bool is_date(const char *text)
{
    static const char *const patterns[] = {"2099-19-39", "39.19.2099", "39-39-2099"};
    nonet_span date = nonet_bare((nonet_span){text, strlen(text)});
    for (int i = 0;
         i < COUNT_OF(patterns) && date.length >= strlen(patterns[i]) && date.length <= 20; i++) {
        size_t same = 0;
        while (patterns[i][same] &&
               (nonet_is_digit(date.text[same]) ? date.text[same] <= patterns[i][same]
                                                : date.text[same] == patterns[i][same]))
            same++;
        if (!patterns[i][same] &&
            (same == date.length || (date.text[same] == ' ' && strchr(date.text, ':'))))
            return true;
    }
    return false;
}

static bool is_row(const char *text, const tally *t)
{
    int cells = t->digits + t->blanks + t->letters + t->strays;
    if ((t->bars >= 2 || t->delimiters >= 2) &&
        t->longest_word <= (t->letters + t->strays > 0 ? 1 : 2))
        return true;
    if (cells < 3 || is_date(text))
        return false;
    bool few_slips = t->strays <= 1 + cells / 16 && (t->letters + t->strays) * 4 <= cells + 1;
    /* Such a row is refused, but must not pass for text. */
    bool has_unknown_blank =
        t->odd_changes == 0 && t->blanks == 0 && cells >= 9 && !nonet_is_one_of(t->odd, "=~/");
    return few_slips || has_unknown_blank || has_letters_of_a_row(t, cells) ||
           is_large_pencil_row(text) || is_row_of_fields(text);
}

nonet_profile nonet_profile_of(const char *text)
{
    nonet_profile profile = {NONET_TEXT};
    tally t = count_characters(text, &profile);
    bool is_bare = t.digits + t.letters == 0;
    if (is_bare && t.blanks + t.strays + t.bars == 0 && t.delimiters < 2)
        profile.kind = NONET_GAP;
    else if (is_bare && !text[strspn(text, NONET_SEPARATORS "._*-=~#")])
        profile.kind = t.strays > 0 || t.mixed_blanks || (profile.blank != '.' && strchr(text, '+'))
                           ? NONET_DIVIDER
                           : NONET_PUNCTUATION;
    else if (is_row(text, &t))
        profile.kind = NONET_ROW_OF_CELLS;
    return profile;
}
