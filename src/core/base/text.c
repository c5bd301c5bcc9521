#include "core/base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const char symbols[] = ".123456789ABCDEFGHIJKLMNOP";
static const char *const kind_names[] = {"row", "column", "box"};
static const char *const kind_plurals[] = {"rows", "columns", "boxes"};

nonet_phrase nonet_phrase_of(const char *format, ...)
{
    nonet_phrase phrase;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase.text, sizeof phrase.text, format, arguments);
    va_end(arguments);
    return phrase;
}

void nonet_phrase_add(nonet_phrase *phrase, const char *format, ...)
{
    size_t used = strlen(phrase->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(phrase->text + used, sizeof phrase->text - used, format, arguments);
    va_end(arguments);
}

void nonet_phrase_add_item(nonet_phrase *list, const char *item, int index, int count,
                           const char *conjunction)
{
    if (index == 0)
        nonet_phrase_add(list, "%s", item);
    else if (index == count - 1)
        nonet_phrase_add(list, " %s %s", conjunction, item);
    else
        nonet_phrase_add(list, ", %s", item);
}

const char *nonet_symbols_of(nonet_alphabet alphabet)
{
    static const char *const alphabets[] = {symbols, ".123456789ABCDEF0",
                                            ".ABCDEFGHIJKLMNOPQRSTUVWXY"};
    return alphabets[alphabet];
}

char nonet_symbol(int digit)
{
    return symbols[digit];
}

int nonet_symbol_value(int symbol)
{
    const char *found = symbol > 0 && symbol < 128 ? strchr(symbols, symbol) : NULL;
    return found ? (int)(found - symbols) : -1;
}

nonet_phrase nonet_cell_name(int size, int cell)
{
    return nonet_phrase_of("r%dc%d", cell / size + 1, cell % size + 1);
}

nonet_phrase nonet_house_name(int size, int house)
{
    return nonet_phrase_of("%s %d", kind_names[house / size], house % size + 1);
}

nonet_phrase nonet_cell_list(int size, const int *cells, int count, const char *conjunction)
{
    nonet_phrase list = {""};
    for (int i = 0; i < count; i++)
        nonet_phrase_add_item(&list, nonet_cell_name(size, cells[i]).text, i, count, conjunction);
    return list;
}

nonet_phrase nonet_digit_list(nonet_set digits, const char *conjunction)
{
    nonet_phrase list = {""};
    int index = 0;
    FOR_EACH_BIT (digit, digits) {
        const char item[] = {nonet_symbol(digit), '\0'};
        nonet_phrase_add_item(&list, item, index++, nonet_count(digits), conjunction);
    }
    return list;
}

nonet_phrase nonet_house_list(int size, const int *houses, int count)
{
    bool one_kind = count > 1;
    for (int i = 1; i < count; i++)
        one_kind = one_kind && houses[i] / size == houses[0] / size;

    nonet_phrase list = {""};
    if (one_kind)
        nonet_phrase_add(&list, "%s ", kind_plurals[houses[0] / size]);
    for (int i = 0; i < count; i++) {
        nonet_phrase item = one_kind ? nonet_phrase_of("%d", houses[i] % size + 1)
                                     : nonet_house_name(size, houses[i]);
        nonet_phrase_add_item(&list, item.text, i, count, "and");
    }
    return list;
}

int32_t nonet_utf8_next(const char **text)
{
    static const int32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4)
        return NONET_BAD_UTF8;

    int extra = 1 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    int32_t character = bytes[0] & (0x3F >> extra);
    for (int i = 1; i <= extra; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return NONET_BAD_UTF8;
        character = character << 6 | (bytes[i] & 0x3F);
    }
    bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < smallest[extra] || character > 0x10FFFF || surrogate)
        return NONET_BAD_UTF8;
    *text += extra;
    return character;
}
