/* A cell's candidates: small for plain marks, full size with a sign for those that a hint lights.
 */
#ifndef UI_MARKS_H
#define UI_MARKS_H

#include "ui/draw/canvas.h"
#include "ui/draw/picture.h"

/* Draws `marks` and the cell's lit candidates: on one line, or as a keypad `per_row` wide. */
void ui_draw_notes(ui_canvas *canvas, ui_rect area, const ui_cell_picture *cell, nonet_set notes,
                   int per_row);

/* The columns that the lit candidates alone need on one line. */
int ui_lit_width(const ui_cell_picture *cell);

#endif
