/* The sections of an .sdk file. [Puzzle] has the givens; [State] and [PencilMarks] a player's work.
 */
#include "core/format/parsers/parsers.h"

typedef struct {
    bool has_sections, is_elsewhere, has_marks;
    int marked_rows;
} sections;

/* The name of the section that the text starts, which may be empty. */
static nonet_span heading_of(const char *text)
{
    text = nonet_skip_spaces(text);
    size_t length = text[0] == '[' ? strspn(text + 1, NONET_ASCII_LETTERS " ") : 0;
    return (nonet_span){text + (length > 0), length >= 2 && text[1 + length] == ']' ? length : 0};
}

static bool claims(const nonet_parser *parser, const char *text)
{
    const sections *s = parser->state;
    nonet_span name = heading_of(text);
    return s->is_elsewhere ||
           (name.length > 0 &&
            (s->has_sections || nonet_is_word(name.text, name.length, "puzzle") ||
             nonet_is_word(name.text, name.length, "state")));
}

/* A field of digits for each cell of the row. */
static void read_marks(nonet_parser *parser, nonet_line line, int row)
{
    nonet_played game = {0};
    int column = 0;
    for (const char *c = line.text; *c && column < 9; column += *c++ == ',')
        game.notes[9 * row + column] |= nonet_is_one_of(*c, "123456789") ? nonet_bit(*c - '0') : 0;
    nonet_emit_played(parser->input, &game, line.number, false);
}

static void read_line(nonet_parser *parser, nonet_line line)
{
    sections *s = parser->state;
    nonet_input *input = parser->input;
    nonet_span name = heading_of(line.text);
    if (name.length > 0) {
        nonet_end_grid(input);
        bool is_puzzle = nonet_is_word(name.text, name.length, "puzzle");
        *s = (sections){s->has_sections || is_puzzle, !is_puzzle,
                        nonet_is_word(name.text, name.length, "pencilmarks")};
        input->reads_work = nonet_is_word(name.text, name.length, "state");
        if (is_puzzle)
            nonet_offer(parser + 1, (nonet_line){strchr(line.text, ']') + 1, line.number});
    } else if (input->reads_work) {
        nonet_offer(parser + 1, line);
    } else if (s->has_marks && s->marked_rows < 9 && strchr(line.text, ',')) {
        read_marks(parser, line, s->marked_rows++);
    }
}

const nonet_parser_type nonet_sdk_parser = {NONET_CONTAINER, claims, read_line, NULL,
                                            sizeof(sections)};
