/* A chain's arrows. They run along the lines between cells, so that they hide no note. */
#ifndef NONET_UI_DRAW_ARROWS_H
#define NONET_UI_DRAW_ARROWS_H

#include "ui/draw/layout.h"
#include "ui/draw/picture.h"

/* Draws nothing in a layout that lacks those lines, and only the present arrows in small cells. */
void ui_draw_arrows(ui_canvas *canvas, const ui_layout *layout, const ui_picture *picture);

#endif
