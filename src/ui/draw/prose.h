/* Text that flows: wrapped at spaces, and shown a window at a time. */
#ifndef UI_PROSE_H
#define UI_PROSE_H

#include "ui/draw/canvas.h"

typedef struct {
    ui_canvas *canvas; /* NULL to measure without drawing */
    ui_rect area;
    int first_line; /* the line of the text that shows at the top of the area */
    int line, column;
} ui_prose;

/* Adds text; '\n' starts a new line. */
void ui_prose_add(ui_prose *prose, const char *text, ui_style style);

/* Moves on to `column`, on the next line if this one is already past it. */
void ui_prose_tab(ui_prose *prose, int column);

static inline int ui_prose_lines(const ui_prose *prose)
{
    return prose->line + (prose->column > 0);
}

#endif
