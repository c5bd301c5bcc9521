/* Puzzles as text. The reader takes back whatever is written here. */
#ifndef NONET_CORE_FORMAT_WRITER_H
#define NONET_CORE_FORMAT_WRITER_H

#include "core/base/buffer.h"
#include "core/format/entry.h"

/* What is written: a grid and, for the formats that hold them, its removed candidates and rules. */
typedef struct {
    const nonet_geometry *geometry;
    nonet_alphabet alphabet;
    const uint8_t *cells;
    const nonet_set *removed;     /* or NULL */
    const nonet_rule_list *rules; /* or NULL */
    const nonet_caption *caption; /* or NULL */
} nonet_format_input;

static inline nonet_format_input nonet_format_input_of(const nonet_position *position)
{
    return (nonet_format_input){.geometry = &position->puzzle->geometry,
                                .cells = position->grid.cells,
                                .removed = position->removed,
                                .rules = &position->puzzle->rules};
}

/* Each adds the last line's end too. */
typedef void nonet_writer(const nonet_format_input *input, nonet_buffer *out);
nonet_writer nonet_write_line, nonet_write_link, nonet_write_grid, nonet_write_framed,
    nonet_write_sdk, nonet_write_ss, nonet_write_csv, nonet_write_json, nonet_write_notes,
    nonet_write_solo, nonet_write_fpuzzles;

/* What `link` is for a variant, and `framed` for a jigsaw. */
nonet_writer nonet_write_sudokupad_link, nonet_write_walls;

/* Why a Solo id cannot hold the puzzle; or NULL. */
const char *nonet_solo_loss(const nonet_puzzle *puzzle);

/* One symbol a cell, '.' for a blank, and no line end. */
typedef struct {
    char text[NONET_MAX_CELLS + 1];
} nonet_symbols;
nonet_symbols nonet_grid_to_symbols(const nonet_grid *grid);

nonet_symbols nonet_entry_symbols(const nonet_entry *entry); /* in its own alphabet */

/* The reverse of nonet_grid_to_symbols, for text that Nonet stored itself. Returns false unless
 * `text` starts with a whole grid of that shape. */
bool nonet_grid_from_symbols(const char *text, nonet_shape shape, nonet_grid *grid);

#endif
