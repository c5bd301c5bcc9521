/* What a puzzle's drawing adds to a board, beside its lines. Each goes over the lines and cells. */
#ifndef NONET_UI_DRAW_RULES_VIEW_H
#define NONET_UI_DRAW_RULES_VIEW_H

#include "ui/draw/layout.h"

/* They give way to digits and notes. */
void ui_draw_diagonals(ui_canvas *canvas, const ui_layout *layout, const ui_picture *picture);

/* Such as a cage's sum, on the line above its cell. */
void ui_draw_area_labels(ui_canvas *canvas, const ui_layout *layout, const ui_picture *picture);

/* Puts a shade behind what has been drawn. */
void ui_draw_shades(ui_canvas *canvas, const ui_layout *layout, const ui_picture *picture);

#endif
