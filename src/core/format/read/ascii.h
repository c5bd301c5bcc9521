/* The characters that the reader tells apart. Unlike ctype.h's, these do not depend on
 * the locale. */
#ifndef NONET_CORE_FORMAT_READ_ASCII_H
#define NONET_CORE_FORMAT_READ_ASCII_H

#include <stdbool.h>
#include <string.h>

#define NONET_ASCII_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define NONET_DIGITS "0123456789"
#define NONET_SEPARATORS " \t,;|:!+\"'"

/* Stands for any character beyond ASCII that plays no part in a grid. */
enum {
    NONET_FOREIGN = 127
};

static inline bool nonet_is_one_of(char c, const char *set)
{
    return c && strchr(set, c);
}

static inline bool nonet_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

/* From 0 for A or a, or -1. */
static inline int nonet_letter_index(char c)
{
    return (c | ' ') >= 'a' && (c | ' ') <= 'z' ? (c | ' ') - 'a' : -1;
}

/* A zero or an x can be a blank too, but that depends on the rest of the grid. */
static inline bool nonet_is_blank(char c)
{
    return c == '.' || c == '_' || c == '*' || c == '-';
}

static inline const char *nonet_skip_spaces(const char *text)
{
    return text + strspn(text, " \t");
}

/* A number of the text, which is then moved past it. A huge one comes out merely large. */
static inline int nonet_take_number(const char **text)
{
    int number = 0;
    for (; nonet_is_digit(**text); ++*text)
        number = number < 10000 ? 10 * number + **text - '0' : number;
    return number;
}

/* Whether the `length` characters of `text` are the lower-case `word`, in any case. */
static inline bool nonet_is_word(const char *text, size_t length, const char *word)
{
    size_t same = 0;
    while (same < length && word[same] && (text[same] | ' ') == word[same])
        same++;
    return same == length && !word[same];
}

/* A stretch of a line. */
typedef struct {
    const char *text;
    size_t length;
} nonet_span;

/* Without the spaces and quotes around it. */
static inline nonet_span nonet_bare(nonet_span span)
{
    while (span.length > 0 && nonet_is_one_of(span.text[span.length - 1], " \t\"'"))
        span.length--;
    while (span.length > 0 && nonet_is_one_of(*span.text, " \t\"'"))
        span.text++, span.length--;
    return span;
}

/* The field at `text`, up to a delimiter that is not within double quotes. */
static inline nonet_span nonet_field_at(const char *text, char delimiter)
{
    size_t length = 0;
    for (bool quoted = false; text[length] && (quoted || text[length] != delimiter); length++)
        quoted ^= text[length] == '"' && (length == 0 || text[length - 1] != '\\');
    return (nonet_span){text, length};
}

#endif
