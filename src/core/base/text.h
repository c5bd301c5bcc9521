/* Pieces of English about a board: names of cells, houses and digits, and lists of them. */
#ifndef NONET_CORE_BASE_TEXT_H
#define NONET_CORE_BASE_TEXT_H

#include <stdbool.h>
#include <stdint.h>

#include "core/base/bits.h"

#define NONET_FORMAT(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

/* Returned by value, so that `nonet_cell_name(size, cell).text` can be an argument and nothing
 * needs freeing. Text that does not fit is cut. */
typedef struct {
    char text[768];
} nonet_phrase;

nonet_phrase nonet_phrase_of(const char *format, ...) NONET_FORMAT(1);
void nonet_phrase_add(nonet_phrase *phrase, const char *format, ...) NONET_FORMAT(2);

/* Adds item `index` of `count` to a list such as "a, b and c". */
void nonet_phrase_add_item(nonet_phrase *list, const char *item, int index, int count,
                           const char *conjunction);

/* How a puzzle larger than 9x9 was spelt, so that it can be answered in the same way. */
typedef enum {
    NONET_FROM_ONE,  /* 1 to 9, then A for 10 */
    NONET_FROM_ZERO, /* the same up to F, with 0 for 16 */
    NONET_LETTERS,   /* A for 1 */
} nonet_alphabet;

/* The symbols for a blank, for 1, and so on. */
const char *nonet_symbols_of(nonet_alphabet alphabet);

/* '1' to '9', then 'A' for 10 and so on; '.' for a blank. */
char nonet_symbol(int digit);

/* The reverse of nonet_symbol, or -1. */
int nonet_symbol_value(int symbol);

nonet_phrase nonet_cell_name(int size, int cell);   /* "r2c7" */
nonet_phrase nonet_house_name(int size, int house); /* "box 1" */
nonet_phrase nonet_cell_list(int size, const int *cells, int count, const char *conjunction);
nonet_phrase nonet_digit_list(nonet_set digits, const char *conjunction);

/* "rows 2 and 5" when the houses are of one kind, else "row 2 and box 6". */
nonet_phrase nonet_house_list(int size, const int *houses, int count);

enum {
    NONET_BAD_UTF8 = -1
};

/* Returns the character at `*text` and moves past it. A byte that starts no valid character is
 * passed over as NONET_BAD_UTF8. */
int32_t nonet_utf8_next(const char **text);

/* False for control characters and NONET_BAD_UTF8. */
static inline bool nonet_is_printable(int32_t character)
{
    return character >= 0xA0 || (character >= ' ' && character <= '~');
}

#endif
