/* The frame of every screen without a board: a title, a body and the key line. */
#ifndef UI_SHEET_H
#define UI_SHEET_H

#include "ui/screen.h"

ui_rect ui_dialog_body(ui_size screen);

void ui_draw_dialog(ui_canvas *canvas, const char *title, const ui_key_line *keys);

/* How far an input scrolls a body of `height` lines; 0 if it is not a scrolling input. */
int ui_scroll_distance(const ui_input *input, int height);

#endif
