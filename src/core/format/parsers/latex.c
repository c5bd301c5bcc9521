/* LaTeX's sudoku environment, whose rows are such as "|5|3| ||7|||||.". */
#include "core/format/parsers/parsers.h"

static bool claims(const nonet_parser *parser, const char *text)
{
    return *(const bool *)parser->state || strstr(text, "\\begin{sudoku");
}

static void read_line(nonet_parser *parser, nonet_line line)
{
    bool *is_open = parser->state;
    *is_open = !strstr(line.text, "\\end{");
    line.text[strcspn(line.text, "%")] = '\0';
    for (char *row = strchr(line.text, '|'), *stop; row; row = strchr(stop, '|')) {
        for (stop = row; *stop && !(stop[0] == '.' && stop[-1] == '|' &&
                                    (!stop[1] || nonet_is_one_of(stop[1], " \t\\")));)
            stop++;
        if (*stop)
            *stop++ = '\0';
        nonet_pass_piece(parser, row, line.number, false);
    }
    if (!*is_open)
        nonet_end_grid(parser->input);
}

const nonet_parser_type nonet_latex_parser = {NONET_HOLDER, claims, read_line, NULL, sizeof(bool)};
