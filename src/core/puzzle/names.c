#include "core/puzzle/names.h"

#include <string.h>

static const char symbols[] = ".123456789ABCDEFGHIJKLMNOP";
static const char *const kind_names[] = {"row", "column", "box"};
static const char *const kind_plurals[] = {"rows", "columns", "boxes"};

const char *nonet_alphabet_symbols(nonet_alphabet alphabet)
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

nonet_phrase nonet_house_name(const nonet_geometry *geometry, int house)
{
    nonet_house_kind kind = nonet_kind_of(geometry, house);
    if (kind == NONET_EXTRA_HOUSE)
        return nonet_phrase_of("%s", geometry->names[house]);
    return nonet_phrase_of("%s %d", kind_names[kind], house % geometry->size + 1);
}

nonet_phrase nonet_house_list(const nonet_geometry *geometry, const int *houses, int count)
{
    nonet_house_kind kind = count > 1 ? nonet_kind_of(geometry, houses[0]) : NONET_EXTRA_HOUSE;
    bool by_number = kind != NONET_EXTRA_HOUSE;
    for (int i = 1; i < count; i++)
        by_number = by_number && nonet_kind_of(geometry, houses[i]) == kind;

    nonet_phrase list = {""};
    if (by_number)
        nonet_phrase_add(&list, "%s ", kind_plurals[kind]);
    for (int i = 0; i < count; i++) {
        nonet_phrase item = by_number ? nonet_phrase_of("%d", houses[i] % geometry->size + 1)
                                      : nonet_house_name(geometry, houses[i]);
        nonet_phrase_add_item(&list, item.text, i, count, "and");
    }
    return list;
}
