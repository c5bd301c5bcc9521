/* A game id of Simon Tatham's Solo, alone or at the end of its address: "3x3:b3a4_5...". */
#include "core/format/parsers/parsers.h"

typedef struct {
    nonet_shape shape;
    const char *variant; /* its letter; or NULL */
    const char *cells;   /* NULL if the text is no id */
    bool is_seed;
} solo_id;

static solo_id id_in(const char *text)
{
    const char *hash = strstr(text, "html#");
    text = hash ? hash + strlen("html#") : text + strspn(text, " \t\"");
    solo_id id = {{nonet_take_number(&text)}};
    bool is_square = text[0] != 'x' || !nonet_is_digit(text[1]);
    text += !is_square;
    id.shape.box_cols = is_square ? id.shape.box_rows : nonet_take_number(&text);
    /* Then come a variant, a symmetry and a level, each if it is not the usual one. */
    size_t flags = strspn(text, "xjkrmadtbieu248");
    size_t plain = strcspn(text, "xjk:#");
    id.variant = plain < flags ? text + plain : NULL;
    id.is_seed = text[flags] == '#' && nonet_is_digit(text[flags + 1]) && (!is_square || flags > 0);
    const char *cells = text + flags + 1;
    if (id.shape.box_rows == 0 || (text[flags] != ':' && !id.is_seed))
        return id;
    size_t length = strspn(cells, "abcdefghijklmnopqrstuvwxyz0123456789_");
    bool is_bare = is_square && flags == 0; /* "3:" might number a line */
    size_t word = strcspn(cells, " \t");
    bool has_stray = length < word && word >= 20 && word < 78 && memchr(cells, '_', word) &&
                     strcspn(cells, "abcdefgh") < word && strcspn(cells, "./") >= word;
    if (id.is_seed || has_stray ||
        (length > strspn(cells, NONET_DIGITS) && !nonet_is_one_of(cells[length], ".-*") &&
         (length >= 8 || cells[length] != ' ') &&
         (!is_bare || (id.shape.box_rows <= 5 && strcspn(cells, NONET_DIGITS) < length &&
                       strspn(cells, NONET_DIGITS "x_") < length))))
        id.cells = cells;
    return id;
}

/* Its size cannot be read, but what follows is the cells of a 9x9. */
static bool is_damaged_id(const char *text)
{
    size_t length = strcspn(text, " \t");
    const char *start = text + length;
    int count = 0;
    while (start > text && count < 81 &&
           nonet_is_one_of(start[-1], "abcdefghijklmnopqrstuvwxyz123456789_"))
        count += *--start == '_' ? 0 : nonet_is_digit(*start) ? 1 : nonet_letter_index(*start) + 1;
    return count == 81 && start > text && start - text <= 8 &&
           length - (size_t)(start - text) >= 25 && length < 81 &&
           !nonet_is_one_of(start[-1], "=/\"") &&
           memchr(start, '_', length - (size_t)(start - text));
}

static bool claims(const nonet_parser *parser, const char *text)
{
    (void)parser;
    return id_in(text).cells || is_damaged_id(text);
}

/* A letter is a run of that many blanks, and '_' parts two numbers. */
static void read_cells(nonet_input *input, const char *text, nonet_shape shape, int64_t line)
{
    uint8_t cells[NONET_MAX_CELLS] = {0};
    int count = 0;
    while (nonet_is_digit(*text) || nonet_letter_index(*text) >= 0 || *text == '_') {
        if (!nonet_is_digit(*text)) {
            count += nonet_letter_index(*text++) + 1;
            continue;
        }
        int digit = nonet_take_number(&text);
        if (digit < 1 || digit > nonet_shape_size(shape)) {
            nonet_emit_fault(input, line, true, "%d in the Solo id is not a digit of its grid",
                             digit);
            return;
        }
        cells[count++ % NONET_MAX_CELLS] = (uint8_t)digit;
    }
    if (count == nonet_shape_cells(shape))
        nonet_emit(input,
                   (nonet_entry){.line = line, .one_line = true, .shape = shape, .cells = cells});
    else
        nonet_emit_fault(input, line, true, "the Solo id has %d cells, not %d", count,
                         nonet_shape_cells(shape));
}

static void read_line(nonet_parser *parser, nonet_line line)
{
    solo_id id = id_in(line.text);
    if (!id.cells)
        nonet_emit_fault(parser->input, line.number, true,
                         "this looks like a Solo id, but does not start with a size such as 3x3:");
    else if (id.is_seed)
        nonet_emit_fault(parser->input, line.number, true,
                         "this is a seed of Solo's, which holds no puzzle; copy its game id");
    else if (id.variant)
        nonet_emit_fault(parser->input, line.number, true,
                         "this is %s Sudoku, which has other rules",
                         *id.variant == 'x'   ? "diagonal"
                         : *id.variant == 'j' ? "jigsaw"
                                              : "killer");
    else if (nonet_shape_size(id.shape) <= NONET_MAX_SIZE && !nonet_shape_is_valid(id.shape))
        nonet_emit_fault(parser->input, line.number, true,
                         "this is a Latin square, which has no boxes");
    else if (!nonet_refuse_size(parser->input, line.number, true, nonet_shape_size(id.shape)))
        read_cells(parser->input, id.cells, id.shape, line.number);
}

const nonet_parser_type nonet_solo_parser = {NONET_NOTATION, claims, read_line};
