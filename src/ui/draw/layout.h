/* Where the board, its panel and the key line go on a screen of some size. */
#ifndef NONET_UI_DRAW_LAYOUT_H
#define NONET_UI_DRAW_LAYOUT_H

#include "core/puzzle/geometry.h"
#include "ui/draw/canvas.h"

typedef enum {
    UI_BEST_LAYOUT,
    UI_CLASSIC,
    UI_WIDE,
    UI_LARGE,
    UI_TINY,
    UI_LAYOUT_COUNT,
} ui_layout_kind;

typedef struct {
    ui_layout_kind kind;
    bool shows_notes;
    bool has_fixed_places; /* for the notes */
} ui_layout_wish;

enum {
    UI_NO_LINE = -1
};

/* One direction of the board: where each cell starts, and the line before it, if one is drawn. */
typedef struct {
    int extent; /* of a cell */
    int box;    /* cells to a box */
    int cells[NONET_MAX_SIZE];
    int lines[NONET_MAX_SIZE + 1];
} ui_axis;

typedef struct {
    ui_layout_kind kind;
    bool has_fixed_places; /* for notes; a large layout has them in any case */
    ui_axis across, down;
    ui_rect board;
    int labels_y; /* of the column numbers, or UI_NO_LINE */
    ui_rect panel;
    bool panel_beside;
    ui_rect key_line;
} ui_layout;

/* Such a grid has letters among its digits, and more notes than a cell can show. */
static inline bool ui_has_letter_digits(nonet_shape shape)
{
    return nonet_shape_size(shape) > 9;
}

const char *ui_layout_name(ui_layout_kind kind);

static inline bool ui_layout_shows_notes(ui_layout_kind kind)
{
    return kind == UI_WIDE || kind == UI_LARGE;
}

/* Returns false if that kind of layout does not fit. */
bool ui_layout_try(ui_layout_wish wish, nonet_shape shape, ui_size screen, ui_layout *layout);

/* The kind wished for if it fits, else the best that does. Returns false if none does. */
bool ui_layout_choose(ui_layout_wish wish, nonet_shape shape, ui_size screen, ui_layout *layout);

/* The smallest screen that any layout fits. */
ui_size ui_layout_minimum(nonet_shape shape);

/* A board alone, for a page of text that wide, with its corner at 2, 0 and its numbers around it.
 */
ui_layout ui_layout_diagram(nonet_shape shape, int width);

/* A tiny board alone, with its corner at `x`, `y`. */
ui_layout ui_layout_preview(nonet_shape shape, int x, int y);

#endif
