/* The parsers of the table of formats: one file each. */
#ifndef NONET_CORE_FORMAT_PARSERS_PARSERS_H
#define NONET_CORE_FORMAT_PARSERS_PARSERS_H

#include "core/format/read/parser.h"

extern const nonet_parser_type nonet_array_parser;
extern const nonet_parser_type nonet_comment_parser;
extern const nonet_parser_type nonet_csv_parser;
extern const nonet_parser_type nonet_grid_parser;
extern const nonet_parser_type nonet_hodoku_parser;
extern const nonet_parser_type nonet_latex_parser;
extern const nonet_parser_type nonet_line_parser;
extern const nonet_parser_type nonet_link_parser;
extern const nonet_parser_type nonet_opensudoku_parser;
extern const nonet_parser_type nonet_screen_parser;
extern const nonet_parser_type nonet_sdk_parser;
extern const nonet_parser_type nonet_solo_parser;
extern const nonet_parser_type nonet_ss_parser;
extern const nonet_parser_type nonet_sukaku_parser;
extern const nonet_parser_type nonet_xml_parser;

/* Whether the rows that the grid parser holds make whole puzzles. */
bool nonet_holds_whole_grid(const nonet_parser *grid);

/* Reads the field as a puzzle on one line; as a faulty one, if its record has only a solution.
 * Returns false if the record has neither. */
bool nonet_read_field(nonet_input *input, nonet_span field, nonet_line record);

/* Reads one of Nonet's own positions, a HoDoKu line that is known to be sound. Needs no memory. */
void nonet_read_hodoku_line(const char *text, nonet_puzzle *puzzle, nonet_position *position);

#endif
