#include "ui/screens/sheet.h"

#include <limits.h>

enum {
    MAX_WIDTH = 80,
    MAX_HEIGHT = 26,
    TITLE_LINES = 2,
};

static ui_rect frame_of(ui_size screen)
{
    int width = ui_min(screen.cols, MAX_WIDTH);
    int height = ui_min(screen.rows, MAX_HEIGHT);
    return (ui_rect){(screen.cols - width) / 2, (screen.rows - height) / 2, width, height};
}

ui_rect ui_dialog_body(ui_size screen)
{
    ui_rect frame = frame_of(screen);
    return (ui_rect){frame.x, frame.y + TITLE_LINES, ui_max(1, frame.width),
                     ui_max(1, frame.height - TITLE_LINES - 1)};
}

void ui_draw_dialog(ui_canvas *canvas, const char *title, const ui_key_line *keys)
{
    ui_rect frame = frame_of(canvas->size);
    ui_print(canvas, frame.x, frame.y, title, UI_BOLD(UI_ACCENT));
    for (int x = frame.x; x < frame.x + frame.width; x++)
        ui_put(canvas, x, frame.y + 1, U'─', UI_STYLE(UI_GRID_LINE));
    ui_draw_key_line(canvas, (ui_rect){frame.x, frame.y + frame.height - 1, frame.width, 1}, keys);
}

int ui_scroll_distance(const ui_input *input, int height)
{
    if (input->event.kind == UI_EVENT_WHEEL)
        return input->event.value;
    if (input->event.kind == UI_EVENT_KEY && input->event.value == UI_KEY_HOME)
        return -INT_MAX / 2;
    if (input->event.kind == UI_EVENT_KEY && input->event.value == UI_KEY_END)
        return INT_MAX / 2;
    return (input->action == UI_DOWN) - (input->action == UI_UP) +
           height * ((input->action == UI_MORE) - (input->action == UI_LESS));
}
