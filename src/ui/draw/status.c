#include "ui/draw/status.h"

#include "ui/draw/prose.h"

static const ui_style mode_style = {.ink = UI_ACCENT, .bold = true};

static void draw_digit(ui_canvas *canvas, ui_rect area, int digit, int left)
{
    ui_put(canvas, area.x, area.y, nonet_symbol(digit),
           left > 0 ? UI_BOLD(UI_PLAIN) : UI_INK(UI_QUIET));
    ui_set_target(canvas, area, (ui_target){UI_EVENT_KEY, nonet_symbol(digit)});
}

static char count_symbol(int left)
{
    return (char)(left > 0 ? nonet_symbol(left) : '-');
}

static const char *cell_note(const ui_layout *layout, const ui_scene *scene)
{
    return ui_layout_shows_marks(layout->kind) ? "" : scene->cell_note.text;
}

/* Adds a part of a line, set off from the one before. */
static void add_part(ui_prose *prose, const char *text, ui_style style)
{
    if (text[0] && prose->column > 0)
        ui_prose_add(prose, "  ", style);
    ui_prose_add(prose, text, style);
}

int ui_draw_status_block(ui_canvas *canvas, const ui_layout *layout, const ui_scene *scene)
{
    ui_rect area = layout->panel;
    ui_prose prose = {.canvas = canvas, .area = area};
    add_part(&prose, scene->heading.text, UI_BOLD(UI_PLAIN));
    add_part(&prose, scene->clock.text, UI_INK(UI_PLAIN));
    add_part(&prose, scene->mode.text, mode_style);
    ui_prose_add(&prose, "\n\n", UI_INK(UI_PLAIN));

    if (scene->shows_digits) {
        int y = area.y + prose.line;
        int x = ui_print(canvas, area.x, y, "Left", UI_INK(UI_PLAIN));
        for (int digit = 1; digit <= scene->picture.geometry.size; digit++) {
            int left = scene->digits_left[digit];
            draw_digit(canvas, (ui_rect){x + 2 * digit, y, 2, 2}, digit, left);
            ui_put(canvas, x + 2 * digit, y + 1, count_symbol(left), UI_INK(UI_QUIET));
        }
        prose.line += 3;
    }
    if (cell_note(layout, scene)[0]) {
        ui_prose_add(&prose, cell_note(layout, scene), UI_INK(UI_PLAIN));
        prose.line += 2;
    }
    return prose.line;
}

/* Such as "1:2 2:4 3:-", against the right edge if it leaves `used` columns clear. */
static void draw_digit_row(ui_canvas *canvas, ui_rect area, int used, const ui_scene *scene)
{
    int size = scene->picture.geometry.size;
    int x = area.x + area.width - 4 * size + 1;
    int label_x = x - ui_text_width("Left  ");
    if (label_x <= area.x + used)
        return;
    ui_print(canvas, label_x, area.y, "Left", UI_INK(UI_PLAIN));
    for (int digit = 1; digit <= size; digit++, x += 4) {
        int left = scene->digits_left[digit];
        draw_digit(canvas, (ui_rect){x, area.y, 3, 1}, digit, left);
        ui_put(canvas, x + 1, area.y, ':', UI_INK(UI_QUIET));
        ui_put(canvas, x + 2, area.y, count_symbol(left), UI_INK(UI_QUIET));
    }
}

void ui_draw_status_line(ui_canvas *canvas, const ui_layout *layout, const ui_scene *scene)
{
    ui_rect area = layout->panel;
    area.height = 1;
    /* On a narrow screen the cell's marks come first, as nothing else shows them. */
    const char *note = cell_note(layout, scene);
    ui_prose prose = {.canvas = canvas, .area = area};
    add_part(&prose, note[0] ? note : scene->heading.text,
             note[0] ? UI_INK(UI_PLAIN) : UI_BOLD(UI_PLAIN));
    add_part(&prose, scene->clock.text, UI_INK(UI_PLAIN));
    add_part(&prose, scene->mode.text, mode_style);

    area.width = ui_min(area.width, ui_max(layout->board.x + layout->board.width - area.x, 64));
    if (scene->shows_digits && prose.line == 0)
        draw_digit_row(canvas, area, prose.column, scene);
}
