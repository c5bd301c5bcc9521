#include "ui/draw/scene.h"

#include "ui/draw/board_view.h"
#include "ui/draw/prose.h"
#include "ui/draw/status.h"

static void write_message(ui_prose *prose, const ui_message *message, bool title_apart)
{
    ui_prose_add(prose, message->title.text, UI_BOLD(message->tone));
    if (message->aside.text[0])
        ui_prose_add(prose, nonet_phrase_of("  %s", message->aside.text).text, UI_STYLE(UI_QUIET));
    if (message->title.text[0])
        ui_prose_add(prose, title_apart ? "\n" : "  ", UI_STYLE(UI_PLAIN));
    ui_prose_add(prose, message->text.text, UI_STYLE(UI_PLAIN));
}

static int lines_needed(const ui_scene *scene, const ui_layout *layout, int width)
{
    ui_prose measure = {.area.width = width};
    write_message(&measure, &scene->message, layout->panel_beside);
    return ui_prose_lines(&measure);
}

static int pages_in(const ui_scene *scene, const ui_layout *layout, ui_rect area)
{
    return ui_max(1, (lines_needed(scene, layout, area.width) + area.height - 1) / area.height);
}

/* Returns whether there are pages after the one shown. */
static bool draw_message(ui_canvas *canvas, ui_rect area, const ui_layout *layout,
                         const ui_scene *scene)
{
    int last = pages_in(scene, layout, area) - 1;
    ui_prose prose = {
        .canvas = canvas, .area = area, .first_line = ui_min(scene->page, last) * area.height};
    write_message(&prose, &scene->message, layout->panel_beside);
    return scene->page < last;
}

/* Draws the status where the message leaves room for it, and returns the message's place. */
static ui_rect draw_status(ui_canvas *canvas, const ui_layout *layout, const ui_scene *scene)
{
    ui_rect area = layout->panel;
    if (layout->panel_beside) {
        int used = ui_draw_status_block(canvas, layout, scene);
        return (ui_rect){area.x, area.y + used, area.width, ui_max(1, area.height - used)};
    }
    if (lines_needed(scene, layout, area.width) >= area.height)
        return area;
    ui_draw_status_line(canvas, layout, scene);
    return (ui_rect){area.x, area.y + 1, area.width, ui_max(1, area.height - 1)};
}

/* On a large board the marks may leave one line for a message. A longer one borrows their room. */
static bool choose_layout(const ui_scene *scene, ui_size screen, ui_layout *layout)
{
    nonet_shape shape = scene->picture.geometry.shape;
    if (!ui_layout_choose(scene->layout, scene->notes_wanted, shape, screen, layout))
        return false;
    if (layout->kind == UI_WIDE && layout->panel.height == 1 &&
        lines_needed(scene, layout, layout->panel.width) > 1)
        ui_layout_try(UI_CLASSIC, shape, screen, layout);
    return true;
}

int ui_scene_pages(const ui_scene *scene, ui_size screen)
{
    ui_layout layout;
    if (!choose_layout(scene, screen, &layout))
        return 1;
    return pages_in(scene, &layout, draw_status(&(ui_canvas){0}, &layout, scene));
}

static void draw_too_small(ui_canvas *canvas, nonet_shape shape)
{
    ui_size needed = ui_layout_minimum(shape);
    ui_prose prose = {.canvas = canvas, .area = {0, 0, canvas->size.cols, canvas->size.rows}};
    ui_prose_add(&prose, nonet_phrase_of("Needs %dx%d.", needed.cols, needed.rows).text,
                 UI_BOLD(UI_PLAIN));
    ui_prose_add(&prose, " Enlarge the window; your game is kept.", UI_STYLE(UI_PLAIN));
}

void ui_draw_scene(ui_canvas *canvas, const ui_scene *scene)
{
    nonet_shape shape = scene->picture.geometry.shape;
    ui_layout layout;
    if (!choose_layout(scene, canvas->size, &layout)) {
        draw_too_small(canvas, shape);
        return;
    }
    ui_draw_board(canvas, &layout, &scene->picture);
    ui_draw_labels(canvas, &layout, &scene->picture);

    ui_key_line keys = scene->keys;
    if (draw_message(canvas, draw_status(canvas, &layout, scene), &layout, scene))
        ui_key_line_put_first(&keys, scene->staged ? scene->hint_key : scene->more_key, "read on");
    ui_draw_key_line(canvas, layout.key_line, &keys);
}
