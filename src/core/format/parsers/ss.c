/* The history that follows the grid in a save of Simple Sudoku: I for entered or E for excluded,
 * two figures for the cell, and last the digit. */
#include "core/format/parsers/parsers.h"

static bool claims(const nonet_parser *parser, const char *text)
{
    (void)parser;
    size_t figures = nonet_is_one_of(text[0], "IE") ? strspn(text + 1, NONET_DIGITS) : 0;
    return (figures == 3 || figures == 5) && !*nonet_skip_spaces(text + 1 + figures) &&
           strncmp(text + 1, "81", 2) < 0;
}

static void read_line(nonet_parser *parser, nonet_line line)
{
    int cell = 10 * (line.text[1] - '0') + line.text[2] - '0';
    int digit = line.text[strspn(line.text + 1, NONET_DIGITS)] - '0';
    nonet_played game = {0};
    if (line.text[0] == 'I')
        game.entries[cell] = (uint8_t)digit;
    else
        game.removed[cell] = nonet_bit(digit) & nonet_all_digits(9);
    nonet_emit_played(parser->input, &game, line.number, false);
}

const nonet_parser_type nonet_ss_parser = {NONET_CONTAINER, claims, read_line};
