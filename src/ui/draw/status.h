/* A scene's heading, clock, mode and digits left. The digits can be clicked. */
#ifndef UI_STATUS_H
#define UI_STATUS_H

#include "ui/draw/scene.h"

/* For a panel beside the board. Returns how many lines it took. */
int ui_draw_status_block(ui_canvas *canvas, const ui_layout *layout, const ui_scene *scene);

/* For a panel below the board: its first line, with as much as fits. */
void ui_draw_status_line(ui_canvas *canvas, const ui_layout *layout, const ui_scene *scene);

#endif
