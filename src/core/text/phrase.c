#include "core/text/phrase.h"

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
