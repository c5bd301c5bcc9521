/* The inside of one cell: its digit with a sign beside it, or its notes. Notes are small, but those
 * that a hint lights are full size and have a sign. */
#ifndef NONET_UI_DRAW_CELL_VIEW_H
#define NONET_UI_DRAW_CELL_VIEW_H

#include "ui/draw/canvas.h"
#include "ui/draw/layout.h"
#include "ui/draw/picture.h"

void ui_draw_cell(ui_canvas *canvas, const ui_layout *layout, const ui_picture *picture, int cell);

/* Whether every lit candidate, with its sign, fits a cell of this width. */
bool ui_lit_notes_fit(const ui_picture *picture, int width);

#endif
