#include "ui/draw/lines_view.h"

/* A space draws nothing. */
typedef struct {
    int32_t across, down;
    uint32_t joints[17]; /* by the lines that meet: 1 for up, 2 down, 4 left and 8 right */
} pen;

static const pen heavy = {U'━', U'┃', U" ┃┃┃━┛┓┫━┗┏┣━┻┳╋"};
static const pen light = {U'─', U'│', U" │││─┘┐┤─└┌├─┴┬┼"};
static const pen double_line = {U'═', U'║', U" ║║║═╝╗╣═╚╔╠═╩╦╬"};
static const pen dashed = {U'╍', U'┇'};
static const pen dotted = {U'┈', U'┊'};
static const pen ascii_double_line = {'=', '#', U" ###=###=###=###"};
static const pen stars = {'*', '*', U" ***************"};
static const pen colons = {':', ':'};
static const pen upright_colons = {' ', ':'};
static const pen stops = {'.', '.'};

typedef struct {
    const pen *thin, *wall, *wall_in_outline, *outside_outlines, *house;
} pen_set;

/* ASCII has one weight of line. It is kept for the cages if there are any, else for the boxes. */
static pen_set pens_for(bool unicode, const ui_picture *picture)
{
    if (unicode)
        return (pen_set){&light, &heavy, &dashed, &dotted, &double_line};
    if (picture->has_outlines)
        return (pen_set){&light, &ascii_double_line, &colons, &stops, &stars};
    return (pen_set){&upright_colons, &light, .house = &ascii_double_line};
}

typedef struct {
    ui_canvas *canvas;
    const ui_layout *layout;
    const ui_picture *picture;
    const nonet_large_cell_set *area; /* the one being outlined */
} painter;

/* Whether a line runs between two neighbours. One of them may be -1, for beyond the grid. */
typedef bool edge_test(const painter *p, int cell, int other);

static bool is_in_outline(const painter *p, int cell)
{
    return cell >= 0 && p->picture->drawing.cells[cell].pieces[NONET_OUTLINED] != 0;
}

static bool is_any_edge(const painter *p, int cell, int other)
{
    (void)p, (void)cell, (void)other;
    return true;
}

static bool is_outside_outlines(const painter *p, int cell, int other)
{
    return !is_in_outline(p, cell) && !is_in_outline(p, other);
}

static bool is_outline(const painter *p, int cell, int other)
{
    return !is_outside_outlines(p, cell, other) &&
           !nonet_in_one_piece(&p->picture->drawing, NONET_OUTLINED, cell, other);
}

static bool is_wall(const painter *p, int cell, int other)
{
    return cell < 0 || other < 0 || p->picture->regions[cell] != p->picture->regions[other];
}

static bool is_wall_in_outline(const painter *p, int cell, int other)
{
    return is_wall(p, cell, other) &&
           nonet_in_one_piece(&p->picture->drawing, NONET_OUTLINED, cell, other);
}

static bool is_edge_of_area(const painter *p, int cell, int other)
{
    return (cell >= 0 && nonet_in_cell_set(p->area, cell)) !=
           (other >= 0 && nonet_in_cell_set(p->area, other));
}

static bool has_line(const painter *p, edge_test *test, int cell, int other)
{
    return (cell >= 0 || other >= 0) && test(p, cell, other);
}

static int32_t glyph_at(const painter *p, ui_place place, edge_test *test, const pen *with)
{
    ui_neighbours around = ui_cells_around(p->picture->geometry->size, place);
    if (place.x % 2 || place.y % 2) {
        int32_t glyph = place.x % 2 ? with->across : with->down;
        return has_line(p, test, around.top_left, around.bottom_right) ? glyph : ' ';
    }
    return (int32_t)with->joints[has_line(p, test, around.top_left, around.top_right) +
                                 has_line(p, test, around.bottom_left, around.bottom_right) * 2 +
                                 has_line(p, test, around.top_left, around.bottom_left) * 4 +
                                 has_line(p, test, around.top_right, around.bottom_right) * 8];
}

/* Draws the edges that pass the test, where the layout has room for them. */
static void draw_lines(const painter *p, edge_test *test, const pen *with, ui_colour_role colour)
{
    FOR_EACH_PLACE (place, p->picture->geometry->size) {
        int32_t glyph = ui_is_cell(place) ? ' ' : glyph_at(p, place, test, with);
        if (glyph > ' ')
            ui_fill(p->canvas, ui_area_at(p->layout, place), glyph, UI_STYLE(colour));
    }
}

void ui_draw_grid(ui_canvas *canvas, const ui_layout *layout, const ui_picture *picture)
{
    const painter p = {canvas, layout, picture};
    if (layout->kind == UI_TINY) {
        draw_lines(&p, is_wall, &light, picture->finished ? UI_GOOD : UI_QUIET);
        return;
    }
    pen_set pens = pens_for(canvas->unicode, picture);
    ui_colour_role wall_colour = picture->finished ? UI_GOOD : UI_PLAIN;
    if (picture->has_outlines) {
        draw_lines(&p, is_outside_outlines, pens.outside_outlines, UI_GRID_LINE);
        draw_lines(&p, is_outline, pens.thin, UI_QUIET);
    } else if (canvas->unicode || ui_layout_shows_notes(layout->kind)) {
        draw_lines(&p, is_any_edge, pens.thin, UI_GRID_LINE);
    }
    draw_lines(&p, is_wall, pens.wall, wall_colour);
    if (picture->has_outlines)
        draw_lines(&p, is_wall_in_outline, pens.wall_in_outline, UI_QUIET);
}

void ui_outline_houses(ui_canvas *canvas, const ui_layout *layout, const ui_picture *picture)
{
    for (int i = picture->has_one_outline ? picture->outlined.count : 0;
         i <= picture->outlined.count; i++) {
        const nonet_large_cell_set *area =
            i < picture->outlined.count ? &picture->geometry->cell_sets[picture->outlined.items[i]]
                                        : &picture->outlined_cells;
        draw_lines(&(painter){canvas, layout, picture, area}, is_edge_of_area,
                   pens_for(canvas->unicode, picture).house, UI_ACCENT);
    }
}
