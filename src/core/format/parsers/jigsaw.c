/* A 9x9 jigsaw on one line: 81 givens, then a symbol for each cell's region. */
#include "core/format/parsers/parsers.h"
#include "core/format/read/builder.h"

enum {
    SIZE = 9,
    CELLS = SIZE * SIZE,
};

#define REGION_SYMBOLS NONET_DIGITS NONET_ASCII_LETTERS
#define GIVEN_SYMBOLS NONET_DIGITS "._*-"

/* A solution has nine of each symbol too, but never two alike side by side. A few cells may be
 * wrong, so that a slip is reported as one. */
static bool is_map(const char *text)
{
    size_t length = strcspn(text, NONET_SEPARATORS);
    if (length < CELLS - 2 || length > CELLS + 2)
        return false;
    int counts[128] = {0};
    int alike = 0;
    int surplus = 0;
    for (size_t i = 0; i < length; i++) {
        alike += i > 0 && text[i] == text[i - 1];
        surplus += ++counts[text[i] & 127] > SIZE || !nonet_is_one_of(text[i], REGION_SYMBOLS);
    }
    return alike >= 2 * SIZE && surplus <= 3;
}

typedef struct {
    nonet_span givens; /* empty if the text is no jigsaw */
    const char *map;
} parts;

static parts parts_of(const char *text)
{
    const char *end = text + strlen(text);
    while (end - text >= 2 * CELLS - 2) {
        size_t length = strcspn(text, NONET_SEPARATORS);
        const char *next = text + length + strspn(text + length, NONET_SEPARATORS);
        if (length >= CELLS - 2 && length <= CELLS + 2 && is_map(next))
            return (parts){{text, length}, next};
        if (length >= 2 * CELLS - 2 && length <= 2 * CELLS + 2 && is_map(text + CELLS))
            return (parts){{text, CELLS}, text + CELLS};
        text = next;
    }
    return (parts){0};
}

static void build(nonet_builder *builder, parts p)
{
    size_t length = strspn(p.map, REGION_SYMBOLS);
    size_t givens = strspn(p.givens.text, GIVEN_SYMBOLS);
    if (givens < p.givens.length)
        nonet_builder_fail(builder, "'%c' in cell %zu of the jigsaw is not a digit or a blank",
                           p.givens.text[givens], givens + 1);
    else if (p.givens.length != CELLS || length != CELLS)
        nonet_builder_fail(builder,
                           "the jigsaw has %zu givens and %zu region symbols, not 81 of each",
                           p.givens.length, length);
    nonet_groups regions = {0};
    for (int cell = 0; cell < CELLS && nonet_builder_is_sound(builder); cell++) {
        char given = p.givens.text[cell];
        builder->puzzle.givens.cells[cell] = (uint8_t)(nonet_is_digit(given) ? given - '0' : 0);
        regions.of[cell] = p.map[cell] | ' ';
    }
    nonet_builder_add_regions(builder, &regions);
}

static bool claims(const nonet_parser *parser, const char *text)
{
    (void)parser;
    return parts_of(text).map;
}

static void read_line(nonet_parser *parser, nonet_line line)
{
    nonet_builder builder;
    if (nonet_builder_start(&builder, parser->input, NONET_9X9))
        build(&builder, parts_of(line.text));
    nonet_emit(parser->input, nonet_builder_entry(&builder, line.number));
}

const nonet_parser_type nonet_jigsaw_parser = {NONET_NOTATION, claims, read_line};
