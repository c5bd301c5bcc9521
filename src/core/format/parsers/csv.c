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

/* Such as a link or a Solo id, which has more to it than a word of digits. */
static bool is_notation(const nonet_input *input, const char *text)
{
    const nonet_parser *parser = input->pieces;
    while (parser->type->rank != NONET_GENERAL && !parser->type->claims(parser, text))
        parser++;
    return parser->type->rank != NONET_GENERAL;
}

/* Returns false, with the record as it was, unless the field is in a notation. */
static bool pass_notation(nonet_parser *parser, nonet_span field, nonet_line record)
{
    field = nonet_bare(field);
    if (strspn(field.text, NONET_DIGITS ".") >= field.length)
        return false;
    char *text = record.text + (field.text - record.text);
    char next = text[field.length];
    text[field.length] = '\0';
    bool is_passed = is_notation(parser->input, text);
    if (is_passed)
        nonet_pass_piece(parser, text, record.number, false);
    text[field.length] = next;
    return is_passed;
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
    if (nonet_has_givens_and_regions(line.text) ||
        (!pass_notation(parser, field, line) && !nonet_read_field(parser->input, field, line)))
        nonet_offer(parser + 1, line);
}

const nonet_parser_type nonet_csv_parser = {NONET_CONTAINER, claims, read_line, NULL,
                                            sizeof(header)};
