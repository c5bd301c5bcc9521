#include "ui/draw/board_view.h"

typedef struct {
    nonet_role role;
    ui_colour_role colour;
    int32_t sign, ascii_sign; /* 0 for none: such a candidate is underlined */
} lighting;

/* A candidate with two roles shows the first. */
static const lighting lightings[] = {
    {NONET_PLACE, UI_LIT_PLACE, '=', '='},
    {NONET_ELIMINATE, UI_LIT_ELIMINATE, U'×', 'x'},
    {NONET_TAKEN_TRUE, UI_LIT_PLACE, '+', '+'},
    {NONET_TAKEN_FALSE, UI_LIT_SUPPOSED_FALSE, '~', '~'},
    {NONET_FIN, UI_LIT_FIN, '^', '^'},
    {NONET_PATTERN, UI_LIT_PATTERN, 0, 0},
    {NONET_PARTNER, UI_LIT_PLACE, 0, 0},
    {NONET_RULED_OUT, UI_LIT_SUPPOSED_FALSE, '~', '~'},
};

static const lighting *lighting_of(const ui_cell_picture *cell, int digit)
{
    for (int i = 0; i < COUNT_OF(lightings); i++) {
        if (nonet_has(cell->lit[lightings[i].role], digit))
            return &lightings[i];
    }
    return NULL;
}

static ui_tile note_tile(int digit, const lighting *lit, bool unicode)
{
    static const int32_t small[] = {0, U'¹', U'²', U'³', U'⁴', U'⁵', U'⁶', U'⁷', U'⁸', U'⁹'};
    if (lit)
        return (ui_tile){nonet_symbol(digit), {.colour = lit->colour, .underline = !lit->sign}};
    return (ui_tile){unicode && digit < COUNT_OF(small) ? small[digit] : ui_digit_key(digit),
                     UI_STYLE(UI_NOTE)};
}

static ui_tile sign_tile(const lighting *lit, bool unicode)
{
    return (ui_tile){unicode ? lit->sign : lit->ascii_sign, UI_STYLE(lit->colour)};
}

typedef struct {
    int length;
    ui_tile tiles[2 * NONET_MAX_SIZE];
} note_tiles;

/* With `ranges`, three or more plain notes in a row become the first, a dash and the last. */
static note_tiles spell(const ui_cell_picture *cell, nonet_set notes, bool ranges, bool unicode)
{
    nonet_set lit = ui_lit_digits(cell);
    nonet_set plain = notes & ~lit;
    nonet_set inner = ranges ? plain & (plain << 1) & (plain >> 1) : 0;
    note_tiles spelt = {0};
    const lighting *previous = NULL;
    FOR_EACH_BIT (digit, plain | lit) {
        const lighting *current = lighting_of(cell, digit);
        if (current && current->sign && current != previous)
            spelt.tiles[spelt.length++] = sign_tile(current, unicode);
        previous = current;
        if (!nonet_has(inner, digit))
            spelt.tiles[spelt.length++] = note_tile(digit, current, unicode);
        else if (!nonet_has(inner, digit - 1))
            spelt.tiles[spelt.length++] = (ui_tile){unicode ? U'⁻' : '-', UI_STYLE(UI_NOTE)};
    }
    return spelt;
}

/* The columns that the lit candidates alone need on one line. */
static int lit_width(const ui_cell_picture *cell)
{
    return spell(cell, 0, false, false).length;
}

static void draw_on_line(ui_canvas *canvas, ui_rect area, const ui_cell_picture *cell,
                         nonet_set notes)
{
    note_tiles spelt = spell(cell, notes, false, canvas->unicode);
    if (spelt.length > area.width)
        spelt = spell(cell, notes, true, canvas->unicode);
    if (spelt.length > area.width && ui_lit_digits(cell)) {
        spelt = spell(cell, 0, false, canvas->unicode);
        if (spelt.length < area.width) /* there are more than these */
            spelt.tiles[spelt.length++] =
                (ui_tile){canvas->unicode ? U'…' : '>', UI_STYLE(UI_NOTE)};
    }
    if (spelt.length > area.width) {
        spelt.length = area.width;
        spelt.tiles[area.width - 1].glyph = '>';
    }
    /* Full-size notes keep to the left, as a lone one in the middle would pass for a digit. */
    int slack = area.width - spelt.length;
    int x = area.x + (canvas->unicode || ui_lit_digits(cell) ? slack / 2 : 0);
    for (int i = 0; i < spelt.length; i++)
        ui_put(canvas, x + i, area.y, spelt.tiles[i].glyph, spelt.tiles[i].style);
}

static void draw_as_keypad(ui_canvas *canvas, ui_rect area, const ui_cell_picture *cell,
                           nonet_set notes, int per_row)
{
    FOR_EACH_BIT (digit, notes | ui_lit_digits(cell)) {
        int x = area.x + area.width / 2 - per_row + 1 + 2 * ((digit - 1) % per_row);
        int y = area.y + (digit - 1) / per_row;
        const lighting *lit = lighting_of(cell, digit);
        ui_tile tile = note_tile(digit, lit, canvas->unicode);
        ui_put(canvas, x, y, tile.glyph, tile.style);
        if (lit && lit->sign)
            ui_put(canvas, x - 1, y, sign_tile(lit, canvas->unicode).glyph, tile.style);
    }
}

/* Draws `notes` and the cell's lit candidates: on one line, or as a keypad `per_row` wide. */
static void draw_notes(ui_canvas *canvas, ui_rect area, const ui_cell_picture *cell,
                       nonet_set notes, int per_row)
{
    if (area.height > 1)
        draw_as_keypad(canvas, area, cell, notes, per_row);
    else
        draw_on_line(canvas, area, cell, notes);
}

/* How a digit looks: each difference of colour comes with a sign or an attribute. */
typedef struct {
    ui_style style;
    int32_t before, after;
} look;

static look look_of_kind(ui_digit_kind kind, bool unicode, bool among_notes)
{
    switch (kind) {
    case UI_GIVEN_DIGIT:
        return (look){UI_BOLD(UI_PLAIN), ' ', ' '};
    case UI_FILLED_DIGIT:
        return (look){UI_STYLE(UI_GOOD), ' ', unicode ? U'⁺' : '+'};
    case UI_CORRECTED_DIGIT:
        return (look){UI_STYLE(UI_LIT_ELIMINATE), ' ', '*'};
    default:
        /* Without small digits, an entry would look like a lone note. */
        return among_notes && !unicode ? (look){UI_STYLE(UI_ENTRY), '[', ']'}
                                       : (look){UI_STYLE(UI_ENTRY), ' ', ' '};
    }
}

static look look_of(const ui_cell_picture *cell, bool unicode, bool among_notes)
{
    look seen = look_of_kind(cell->kind, unicode, among_notes);
    switch (cell->flag) {
    case UI_MATCHES:
        if (cell->kind <= UI_ENTERED_DIGIT)
            seen.style.colour = cell->kind == UI_GIVEN_DIGIT ? UI_LIT_MATCH : UI_LIT_MATCH_ENTRY;
        seen.style.underline = true;
        return seen;
    case UI_CELEBRATES:
        return (look){{.colour = UI_GOOD, .bold = seen.style.bold, .selected = true}, ' ', ' '};
    case UI_OUT_OF_FOCUS:
        return (look){UI_STYLE(UI_GRID_LINE), ' ', ' '};
    case UI_SUPPORTS:
        return (look){{.colour = UI_LIT_PATTERN, .bold = seen.style.bold}, '(', ')'};
    case UI_CLASHES:
        return (look){{.colour = UI_BAD, .bold = seen.style.bold}, ' ', '!'};
    case UI_WRONG:
        return (look){UI_STYLE(UI_BAD), ' ', unicode ? U'✗' : 'x'};
    default:
        return seen;
    }
}

static void fill(ui_canvas *canvas, ui_rect area, ui_style style)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++)
            ui_put(canvas, x, y, ' ', style);
    }
}

static void draw_digit(ui_canvas *canvas, ui_rect area, const ui_cell_picture *cell, look seen)
{
    int x = area.x + (area.width - 1) / 2;
    int y = area.y + area.height / 2;
    int32_t glyph = cell->digit ? nonet_symbol(cell->digit) : '?';
    if (cell->flag == UI_OUT_OF_FOCUS)
        glyph = canvas->unicode ? U'▪' : '#';
    if (x > area.x)
        ui_put(canvas, x - 1, y, seen.before, seen.style);
    ui_put(canvas, x, y, glyph, seen.style);
    if (x > area.x || seen.after != ' ')
        ui_put(canvas, x + 1, y, seen.after, seen.style);
}

/* Lit candidates keep their own colour. */
static void restyle(ui_canvas *canvas, ui_rect area, ui_style style)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            ui_tile *tile = ui_tile_at(canvas, x, y);
            if (!tile)
                continue;
            tile->style.selected = style.selected;
            if (tile->style.colour < UI_LIT_MATCH)
                tile->style.colour = style.colour;
        }
    }
}

static void draw_cell(ui_canvas *canvas, const ui_layout *layout, const ui_picture *picture,
                      int cell)
{
    int size = picture->geometry->size;
    ui_rect area = {layout->across.cells[cell % size], layout->down.cells[cell / size],
                    layout->across.extent, layout->down.extent};
    ui_set_target(canvas, area, (ui_target){UI_EVENT_CELL, cell});

    const ui_cell_picture *shown = &picture->cells[cell];
    bool roomy = ui_layout_shows_notes(layout->kind);
    nonet_set notes = roomy || picture->few_notes ? shown->notes : 0;
    /* The cursor takes the colour of the digit under it, or that of note mode. */
    ui_colour_role cursor_colour = picture->note_mode ? UI_ACCENT : UI_PLAIN;
    if (shown->digit || shown->flag == UI_WRONG) {
        look seen = look_of(shown, canvas->unicode, roomy || picture->few_notes);
        if (seen.style.selected)
            fill(canvas, area, seen.style);
        draw_digit(canvas, area, shown, seen);
        if (!picture->note_mode && seen.style.colour >= UI_ENTRY &&
            seen.style.colour < UI_LIT_MATCH)
            cursor_colour = seen.style.colour;
    } else if (notes || ui_lit_digits(shown)) {
        draw_notes(canvas, area, shown, notes, picture->geometry->shape.box_cols);
        if (picture->few_notes)
            restyle(canvas, area, UI_STYLE(UI_ACCENT));
    } else if (layout->across.lines[1] == UI_NO_LINE || (!canvas->unicode && !roomy) ||
               (layout->down.lines[1] == UI_NO_LINE && area.height == 1)) {
        /* With no lines between cells, an empty one needs something to stand for it. */
        ui_put(canvas, area.x + (area.width - 1) / 2, area.y, canvas->unicode ? U'·' : '.',
               UI_STYLE(UI_QUIET));
    }

    if (layout->kind == UI_TINY)
        area.width = 1;
    if (cell == picture->cursor)
        restyle(canvas, area, (ui_style){.colour = cursor_colour, .selected = true});
}

bool ui_lit_notes_fit(const ui_picture *picture, int width)
{
    for (int cell = 0; cell < picture->geometry->cell_count; cell++) {
        if (lit_width(&picture->cells[cell]) > width)
            return false;
    }
    return true;
}

typedef struct {
    int32_t across, down;
    int32_t joints[3][3]; /* top, middle and bottom; left, middle and right */
} pen;

static const pen heavy = {U'━', U'┃', {{U'┏', U'┳', U'┓'}, {U'┣', U'╋', U'┫'}, {U'┗', U'┻', U'┛'}}};
static const pen light = {U'─', U'│', {{U'┌', U'┬', U'┐'}, {U'├', U'┼', U'┤'}, {U'└', U'┴', U'┘'}}};
static const pen double_line = {
    U'═', U'║', {{U'╔', U'╦', U'╗'}, {U'╠', U'╬', U'╣'}, {U'╚', U'╩', U'╝'}}};
static const pen ascii_double_line = {
    '=', '#', {{'#', '#', '#'}, {'#', '#', '#'}, {'#', '#', '#'}}};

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

static int joint_index(int line, int first, int last)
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
        const int32_t *joints = with->joints[joint_index(row, area.top, area.bottom)];
        for (int col = area.left; col <= area.right; col += step.cols)
            ui_put(canvas, across->lines[col], down->lines[row],
                   joints[joint_index(col, area.left, area.right)], style);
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
                   canvas->unicode ? &double_line : &ascii_double_line, UI_STYLE(UI_ACCENT));
    }
    for (int cell = 0; cell < picture->geometry->cell_count; cell++)
        draw_cell(canvas, layout, picture, cell);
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
