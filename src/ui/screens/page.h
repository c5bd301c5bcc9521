/* A screen of text to read, scrolling if it must. */
#ifndef UI_PAGE_H
#define UI_PAGE_H

#include "ui/draw/prose.h"
#include "ui/screen.h"

struct ui_page {
    const char *title;
    void (*write)(const ui_model *model, ui_prose *prose);
    const char *verb; /* what accepting does, if it does more than close the page */
};

ui_effects ui_page_update(ui_model *model, const ui_input *input);
void ui_page_draw(const ui_model *model, ui_canvas *canvas);

#endif
