/* Grids as text. */
#ifndef NONET_WRITER_H
#define NONET_WRITER_H

#include "core/board.h"

typedef enum {
    NONET_FORMAT_LINE, /* one symbol a cell, '.' for a blank */
    NONET_FORMAT_GRID, /* rows of numbers parted by spaces */
    NONET_FORMAT_COUNT,
} nonet_format;

typedef struct {
    char text[3 * NONET_MAX_CELLS + 1]; /* with no final newline */
} nonet_grid_text;

const char *nonet_format_name(nonet_format format);

nonet_grid_text nonet_write(const nonet_grid *grid, nonet_format format);

/* A board up to 9x9 as a pencil-mark grid. */
nonet_grid_text nonet_write_marks(const nonet_board *board);

/* The exact reverse of NONET_FORMAT_LINE, for text that Nonet stored itself. Returns false unless
 * `text` starts with a whole grid of that shape. */
bool nonet_grid_from_symbols(const char *text, nonet_shape shape, nonet_grid *grid);

#endif
