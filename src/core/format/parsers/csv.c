/* A table with a puzzle in each record, whose header names the column. */
#include "core/format/parsers/parsers.h"

typedef struct {
    char delimiter; /* 0 until there is a header */
    int column;
} header;

static header header_of(const char *text)
{
    const char *delimiter = strpbrk(text, "[{") ? NULL : strpbrk(text, ",;\t|");
    for (int column = 0; delimiter && *text; column++) {
        nonet_span field = nonet_field_at(text, *delimiter);
        if (nonet_names_puzzle(nonet_bare(field)))
            return (header){*delimiter, column};
        text += field.length + (text[field.length] != '\0');
    }
    return (header){0};
}

static bool claims(const nonet_parser *parser, const char *text)
{
    const header *known = parser->state;
    return !nonet_is_comment(text) &&
           ((known->delimiter && strchr(text, known->delimiter)) || header_of(text).delimiter);
}

static void read_line(nonet_parser *parser, nonet_line line)
{
    header *known = parser->state;
    if (header_of(line.text).delimiter)
        *known = header_of(line.text);
    nonet_span field = nonet_field_at(line.text, known->delimiter);
    for (int column = 0; column < known->column; column++)
        field = nonet_field_at(field.text + field.length + (field.text[field.length] != '\0'),
                               known->delimiter);
    if (!nonet_read_field(parser->input, field, line))
        nonet_offer(parser + 1, line);
}

const nonet_parser_type nonet_csv_parser = {NONET_CONTAINER, claims, read_line, NULL,
                                            sizeof(header)};
