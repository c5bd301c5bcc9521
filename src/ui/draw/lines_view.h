/* The lines of a board: between cells, around boxes and cages, and around a hint's houses. */
#ifndef NONET_UI_DRAW_LINES_VIEW_H
#define NONET_UI_DRAW_LINES_VIEW_H

#include "ui/draw/layout.h"

void ui_draw_grid(ui_canvas *canvas, const ui_layout *layout, const ui_picture *picture);
void ui_outline_houses(ui_canvas *canvas, const ui_layout *layout, const ui_picture *picture);

#endif
