/* What an empty cell shows: notes, corner notes, and the candidates that a hint lights. */
#ifndef NONET_UI_DRAW_NOTES_VIEW_H
#define NONET_UI_DRAW_NOTES_VIEW_H

#include "ui/draw/layout.h"
#include "ui/draw/picture.h"

/* As a keypad with the shape of a box, in fixed places on lines, or packed: as the layout has it.
 */
void ui_draw_notes(ui_canvas *canvas, ui_rect area, const ui_cell_picture *cell,
                   const ui_layout *layout, int size);

/* Whether every lit candidate, with its sign, fits a cell of this width. */
bool ui_lit_notes_fit(const ui_picture *picture, int width);

#endif
