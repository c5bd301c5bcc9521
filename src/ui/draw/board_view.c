#include "ui/draw/board_view.h"

#include "ui/draw/cell_view.h"

typedef struct {
    int32_t across, down;
    int32_t joints[3][3]; /* top, middle and bottom; left, middle and right */
} pen;

static const pen heavy = {U'━', U'┃', {{U'┏', U'┳', U'┓'}, {U'┣', U'╋', U'┫'}, {U'┗', U'┻', U'┛'}}};
static const pen light = {U'─', U'│', {{U'┌', U'┬', U'┐'}, {U'├', U'┼', U'┤'}, {U'└', U'┴', U'┘'}}};
static const pen twin = {U'═', U'║', {{U'╔', U'╦', U'╗'}, {U'╠', U'╬', U'╣'}, {U'╚', U'╩', U'╝'}}};
static const pen ascii_twin = {'=', '#', {{'#', '#', '#'}, {'#', '#', '#'}, {'#', '#', '#'}}};

/* Where only one weight of line exists, it is kept for the boxes. */
static const pen dotted = {' ', ':', {{0}, {0, ' ', 0}, {0}}};

/* A block of cells, as the numbers of the lines around it. */
typedef struct {
    int left, top, right, bottom;
} block;

static int start_of(const ui_axis *axis, int line)
{
    return axis->lines[line] != UI_NO_LINE ? axis->lines[line] : axis->cells[line];
}

static int end_of(const ui_axis *axis, int line)
{
    return axis->lines[line] != UI_NO_LINE ? axis->lines[line]
                                           : axis->cells[line - 1] + axis->extent - 1;
}

static int third_of(int line, int first, int last)
{
    return line == first ? 0 : line == last ? 2 : 1;
}

/* Draws every `step`th line of a block, where the layout has room for it. */
static void draw_lines(ui_canvas *canvas, const ui_layout *layout, block area, ui_size step,
                       const pen *with, ui_style style)
{
    const ui_axis *across = &layout->across;
    const ui_axis *down = &layout->down;
    for (int col = area.left; col <= area.right; col += step.cols) {
        for (int y = start_of(down, area.top); y <= end_of(down, area.bottom); y++)
            ui_put(canvas, across->lines[col], y, with->down, style);
    }
    for (int row = area.top; row <= area.bottom; row += step.rows) {
        for (int x = start_of(across, area.left); x <= end_of(across, area.right); x++)
            ui_put(canvas, x, down->lines[row], with->across, style);
        const int32_t *joints = with->joints[third_of(row, area.top, area.bottom)];
        for (int col = area.left; col <= area.right; col += step.cols)
            ui_put(canvas, across->lines[col], down->lines[row],
                   joints[third_of(col, area.left, area.right)], style);
    }
}

static void draw_grid(ui_canvas *canvas, const ui_layout *layout, const ui_picture *picture)
{
    int size = picture->geometry->size;
    block whole = {0, 0, size, size};
    ui_size box = {layout->across.box, layout->down.box};
    ui_style frame = UI_STYLE(picture->finished ? UI_GOOD : UI_PLAIN);
    if (layout->kind == UI_TINY) {
        frame.colour = picture->finished ? UI_GOOD : UI_QUIET;
        draw_lines(canvas, layout, whole, box, &light, frame);
        return;
    }
    if (canvas->unicode || ui_layout_shows_notes(layout->kind))
        draw_lines(canvas, layout, whole, (ui_size){1, 1}, canvas->unicode ? &light : &dotted,
                   UI_STYLE(UI_GRID_LINE));
    draw_lines(canvas, layout, whole, box, canvas->unicode ? &heavy : &light, frame);
}

static block block_of(const nonet_geometry *geometry, int house)
{
    int size = geometry->size;
    int first = geometry->cells_of[house][0];
    int last = geometry->cells_of[house][size - 1];
    return (block){first % size, first / size, last % size + 1, last / size + 1};
}

void ui_draw_board(ui_canvas *canvas, const ui_layout *layout, const ui_picture *picture)
{
    draw_grid(canvas, layout, picture);
    for (int i = 0; i < picture->outlined.count; i++) {
        block house = block_of(picture->geometry, picture->outlined.items[i]);
        draw_lines(canvas, layout, house,
                   (ui_size){house.right - house.left, house.bottom - house.top},
                   canvas->unicode ? &twin : &ascii_twin, UI_STYLE(UI_ACCENT));
    }
    for (int cell = 0; cell < picture->geometry->cell_count; cell++)
        ui_draw_cell(canvas, layout, picture, cell);
}

static ui_style label_style(const ui_picture *picture, nonet_house_kind kind, int index)
{
    for (int i = 0; i < picture->outlined.count; i++) {
        if (picture->outlined.items[i] == nonet_house_at(picture->geometry, kind, index))
            return (ui_style){.colour = UI_ACCENT, .bold = true, .underline = true};
    }
    return UI_STYLE(UI_QUIET);
}

void ui_draw_labels(ui_canvas *canvas, const ui_layout *layout, const ui_picture *picture)
{
    for (int i = 0; i < picture->geometry->size; i++) {
        nonet_phrase number = nonet_phrase_of("%d", i + 1);
        ui_print(canvas, layout->across.cells[i] + (layout->across.extent - 1) / 2,
                 layout->labels_y, number.text, label_style(picture, NONET_COLUMN, i));
        ui_print(canvas, layout->board.x - 1 - ui_text_width(number.text),
                 layout->down.cells[i] + layout->down.extent / 2, number.text,
                 label_style(picture, NONET_ROW, i));
    }
}
