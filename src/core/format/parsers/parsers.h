/* The parsers of the table of formats: one file each. */
#ifndef NONET_CORE_FORMAT_PARSERS_PARSERS_H
#define NONET_CORE_FORMAT_PARSERS_PARSERS_H

#include "core/format/read/parser.h"

extern const nonet_parser_type nonet_array_parser;
extern const nonet_parser_type nonet_comment_parser;
extern const nonet_parser_type nonet_csv_parser;
extern const nonet_parser_type nonet_fpuzzles_parser;
extern const nonet_parser_type nonet_grid_parser;
extern const nonet_parser_type nonet_hodoku_parser;
extern const nonet_parser_type nonet_jigsaw_parser;
extern const nonet_parser_type nonet_killer_parser;
extern const nonet_parser_type nonet_ksudoku_parser;
extern const nonet_parser_type nonet_latex_parser;
extern const nonet_parser_type nonet_line_parser;
extern const nonet_parser_type nonet_link_parser;
extern const nonet_parser_type nonet_opensudoku_parser;
extern const nonet_parser_type nonet_screen_parser;
extern const nonet_parser_type nonet_sdk_parser;
extern const nonet_parser_type nonet_solo_parser;
extern const nonet_parser_type nonet_ss_parser;
extern const nonet_parser_type nonet_sukaku_parser;
extern const nonet_parser_type nonet_walls_parser;
extern const nonet_parser_type nonet_xml_parser;

/* Whether the rows that the grid parser holds make whole puzzles. */
bool nonet_holds_whole_grid(const nonet_parser *grid);

/* Reads the field as a puzzle on one line; as a faulty one, if its record has only a solution.
 * Returns false if the record has neither. */
bool nonet_read_field(nonet_input *input, nonet_span field, nonet_line record);

/* Whether the line has a jigsaw's givens and then its regions, perhaps as two fields. */
bool nonet_has_givens_and_regions(const char *text);

/* Whether the line is a killer, or a row of one, in which '>' and '`' are arrows. */
bool nonet_has_killer_arrows(const char *text);

/* Whether the text, of any number of lines, is meant as f-puzzles JSON, even if it is broken. */
bool nonet_looks_like_fpuzzles(const char *text);

/* Where the compressed JSON of a link starts; or NULL. Only a link that has some can be read. */
const char *nonet_packed_json_in(const char *text);
void nonet_read_packed_json(nonet_input *input, const char *link, int64_t line);

bool nonet_is_wiki_variant(const char *text);
void nonet_read_wiki_variant(nonet_input *input, const char *text, int64_t line);

/* At SudokuWiki two digits of base 32 are a cell: a bit for a given, and one for each candidate.
 * Returns "", or what is wrong. */
nonet_phrase nonet_unpack_wiki(const char *text, nonet_played *game);

/* Reads one of Nonet's own positions, a HoDoKu line that is known to be sound. Needs no memory. */
void nonet_read_hodoku_line(const char *text, nonet_puzzle *puzzle, nonet_position *position);

#endif
