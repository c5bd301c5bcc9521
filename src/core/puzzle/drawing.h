/* What a puzzle's rules look like, as data. The screen and the PDF each draw it in their own way.
 */
#ifndef NONET_CORE_PUZZLE_DRAWING_H
#define NONET_CORE_PUZZLE_DRAWING_H

#include "core/nonet.h"

typedef struct {
    uint16_t outline; /* cells with the same number are enclosed together; 0 for none */
    char label[4];    /* small, at the top left */
    bool is_shaded;
    bool has_falling_line, has_rising_line; /* from corner to corner */
} nonet_cell_drawing;

typedef struct {
    int outline_count;
    nonet_cell_drawing cells[NONET_MAX_CELLS];
} nonet_drawing;

#endif
