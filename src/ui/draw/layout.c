#include "ui/draw/layout.h"

enum {
    PANEL_GAP = 2,
    PANEL_MIN_WIDTH = 23,
    PANEL_MAX_WIDTH = 44,
    PANEL_MAX_BELOW = 6,
    KEY_LINE_WIDTH = 80,
};

typedef struct {
    int extent;
    bool thin_lines; /* between the cells of a box */
    bool framed;
    int padding; /* after a box's line */
} axis_plan;

typedef struct {
    ui_layout_kind kind;
    axis_plan across, down;
    int lines_below; /* the least that the panel needs under the board; 0 if it must be beside */
    int smallest;    /* size of grid that may use this plan */
    bool is_for_fixed_places;
} plan;

/* Of two plans of one kind, the first that fits is used. A tiny cell is a digit and the gap after
 * it, which has room for a sign. */
static const plan plans[] = {
    {UI_LARGE, {7, true, true, 0}, {3, true, true, 0}, 0},
    {UI_LARGE, {7, true, true, 0}, {2, true, true, 0}, 0},
    {UI_LARGE, {7, true, true, 0}, {3, false, true, 0}, 0, 9},
    {UI_WIDE, {9, true, true, 0}, {1, true, true, 0}, 2, 7, true},
    {UI_WIDE, {5, true, true, 0}, {2, false, true, 0}, 0, 8, true},
    {UI_WIDE, {7, true, true, 0}, {2, true, true, 0}, 2, 10},
    {UI_WIDE, {6, true, true, 0}, {2, false, true, 0}, 2, 10},
    {UI_WIDE, {7, true, true, 0}, {1, true, true, 0}, 2},
    {UI_WIDE, {7, true, true, 0}, {1, false, true, 0}, 2, 10},
    {UI_WIDE, {5, true, true, 0}, {1, false, true, 0}, 2, 10},
    {UI_WIDE, {3, true, true, 0}, {1, false, true, 0}, 1, 10},
    {UI_CLASSIC, {3, true, true, 0}, {1, true, true, 0}, 2},
    {UI_CLASSIC, {3, true, true, 0}, {1, false, true, 0}, 0, 10},
    {UI_CLASSIC, {3, false, true, 0}, {1, false, true, 0}, 1, 10},
    {UI_TINY, {2, false, false, 1}, {1, false, false, 0}, 1},
};

const char *ui_layout_name(ui_layout_kind kind)
{
    static const char *const names[] = {"best", "classic", "wide", "large", "tiny"};
    return names[kind];
}

/* Lays out one direction from `start` and returns its length. */
static int place_axis(ui_axis *axis, axis_plan wanted, int size, int box, int start)
{
    *axis = (ui_axis){.extent = wanted.extent, .box = box};
    int at = start;
    for (int i = 0; i <= size; i++) {
        bool edge = i == 0 || i == size;
        bool drawn = edge ? wanted.framed : i % box == 0 || wanted.thin_lines;
        axis->lines[i] = drawn ? at : UI_NO_LINE;
        at += drawn ? 1 + wanted.padding : 0;
        if (i < size) {
            axis->cells[i] = at;
            at += wanted.extent;
        }
    }
    return at - start;
}

static ui_layout place_board(const plan *wanted, nonet_shape shape, int x, int y)
{
    int size = nonet_shape_size(shape);
    axis_plan across = wanted->across;
    axis_plan down = wanted->down;
    if (wanted->kind == UI_LARGE) { /* the notes stand as the cells of a box do */
        across.extent = ui_max(across.extent, 2 * shape.box_cols + 1);
        down.extent = ui_max(down.extent, shape.box_rows);
    }
    ui_layout layout = {.kind = wanted->kind, .labels_y = UI_NO_LINE};
    layout.board = (ui_rect){x, y, place_axis(&layout.across, across, size, shape.box_cols, x),
                             place_axis(&layout.down, down, size, shape.box_rows, y)};
    return layout;
}

/* The row numbers and a space. */
static int margin_for(nonet_shape shape)
{
    return ui_has_letter_digits(shape) ? 3 : 2;
}

static bool try_plan(const plan *wanted, nonet_shape shape, ui_size screen, ui_layout *layout)
{
    int margin = margin_for(shape);
    ui_rect board = place_board(wanted, shape, 0, 0).board;
    int spare_cols = screen.cols - margin - board.width;
    if (nonet_shape_size(shape) < wanted->smallest)
        return false;
    /* These boards fit 80 columns only beside a narrower panel. */
    int squeeze = wanted->is_for_fixed_places ? 2 : ui_has_letter_digits(shape);
    bool beside = spare_cols >= PANEL_GAP + PANEL_MIN_WIDTH - squeeze;
    int spare_rows = screen.rows - board.height - 1 - (beside ? 0 : wanted->lines_below);
    if (spare_cols < 0 || spare_rows < 0 || (!beside && wanted->lines_below == 0))
        return false;

    int labels = spare_rows > 0;
    int below = ui_min(screen.rows - labels - board.height - 1, beside ? 2 : PANEL_MAX_BELOW);
    int width = margin + board.width + (beside ? PANEL_GAP + PANEL_MAX_WIDTH : 0);
    width = ui_min(screen.cols, ui_max(width, KEY_LINE_WIDTH));
    int left = (screen.cols - width) / 2;
    int top = (screen.rows - labels - board.height - below - 1) / 2;

    *layout = place_board(wanted, shape, left + margin, top + labels);
    board = layout->board;
    layout->labels_y = labels ? top : layout->down.lines[0];
    layout->key_line = (ui_rect){left, board.y + board.height + below, width, 1};
    layout->panel_beside = beside;
    layout->panel = (ui_rect){left, board.y + board.height, width, below};
    if (beside) {
        int x = board.x + board.width + PANEL_GAP + (spare_cols > PANEL_GAP + PANEL_MIN_WIDTH + 9);
        layout->panel =
            (ui_rect){x, board.y, left + width - x, board.height + ui_max(0, below - 1)};
    }
    return true;
}

bool ui_layout_try(ui_layout_wish wish, nonet_shape shape, ui_size screen, ui_layout *layout)
{
    for (const plan *each = plans; each < plans + COUNT_OF(plans); each++) {
        bool has_room = each->across.extent * each->down.extent >= nonet_shape_size(shape);
        bool has_fixed_places = wish.has_fixed_places && has_room;
        if (each->kind == wish.kind && (has_fixed_places || !each->is_for_fixed_places) &&
            try_plan(each, shape, screen, layout)) {
            layout->has_fixed_places = has_fixed_places;
            return true;
        }
    }
    return false;
}

bool ui_layout_choose(ui_layout_wish wish, nonet_shape shape, ui_size screen, ui_layout *layout)
{
    const ui_layout_kind kinds[] = {wish.kind, UI_LARGE, wish.shows_notes ? UI_WIDE : UI_CLASSIC,
                                    UI_CLASSIC, UI_TINY};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        wish.kind = kinds[i];
        if (ui_layout_try(wish, shape, screen, layout))
            return true;
    }
    return false;
}

ui_layout ui_layout_preview(nonet_shape shape, int x, int y)
{
    return place_board(&plans[COUNT_OF(plans) - 1], shape, x, y);
}

ui_layout ui_layout_diagram(nonet_shape shape, int width)
{
    int extent = (width - margin_for(shape) - 1) / nonet_shape_size(shape) - 1;
    plan wanted = {UI_WIDE, {ui_max(1, ui_min(7, extent)), true, true, 0}, {1, false, true, 0}};
    ui_layout layout = place_board(&wanted, shape, margin_for(shape), 0);
    layout.labels_y = 0;
    return layout;
}

ui_size ui_layout_minimum(nonet_shape shape)
{
    ui_rect board = ui_layout_preview(shape, 0, 0).board;
    return (ui_size){margin_for(shape) + board.width, board.height + 2};
}
