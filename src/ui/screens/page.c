#include "ui/screens/page.h"

#include "ui/screens/sheet.h"

/* The first line shown when the page is scrolled to its end. */
static int last_start(const ui_model *model)
{
    ui_prose measure = {.area = ui_dialog_body(model->size)};
    model->screen->page->write(model, &measure);
    return ui_max(0, ui_prose_lines(&measure) - measure.area.height);
}

ui_effects ui_page_update(ui_model *model, const ui_input *input)
{
    int distance = ui_scroll_distance(input, ui_dialog_body(model->size).height);
    if (distance == 0)
        return ui_close(model);
    model->selected = ui_max(0, ui_min(model->selected + distance, last_start(model)));
    return 0;
}

void ui_page_draw(const ui_model *model, ui_canvas *canvas)
{
    int last = last_start(model);
    ui_prose prose = {.canvas = canvas,
                      .area = ui_dialog_body(model->size),
                      .first_line = ui_min(model->selected, last)};
    model->screen->page->write(model, &prose);

    ui_key_line keys = ui_key_line_for(model);
    if (model->screen->page->verb)
        ui_key_line_add_action(&keys, model, UI_ACCEPT, model->screen->page->verb, 4);
    ui_key_line_add_action(&keys, model, UI_CANCEL, "back", 2);
    if (prose.first_line < last)
        ui_key_line_add_action(&keys, model, UI_MORE, "read on", 3);
    if (prose.first_line > 0)
        ui_key_line_add_action(&keys, model, UI_LESS, "read back", 1);
    ui_draw_dialog(canvas, model->screen->page->title, &keys);
}
