#include "ui/draw/marks.h"

#include "ui/input/key.h"

typedef struct {
    nonet_role role;
    ui_colour_role colour;
    int32_t sign, ascii_sign; /* 0 for none: such a candidate is underlined */
} lighting;

/* A candidate with two roles shows the first. */
static const lighting lightings[] = {
    {NONET_PLACE, UI_LIT_PLACE, '=', '='},      {NONET_ELIMINATE, UI_LIT_ELIMINATE, U'×', 'x'},
    {NONET_TAKEN_TRUE, UI_LIT_PLACE, '+', '+'}, {NONET_TAKEN_FALSE, UI_LIT_FALSE, '~', '~'},
    {NONET_FIN, UI_LIT_FIN, '^', '^'},          {NONET_PATTERN, UI_LIT_PATTERN, 0, 0},
    {NONET_PARTNER, UI_LIT_PLACE, 0, 0},        {NONET_RULED_OUT, UI_LIT_FALSE, '~', '~'},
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
} strip;

/* With `ranges`, three or more plain marks in a row become the first, a dash and the last. */
static strip spell(const ui_cell_picture *cell, nonet_set notes, bool ranges, bool unicode)
{
    nonet_set lit = ui_lit_digits(cell);
    nonet_set plain = notes & ~lit;
    nonet_set inner = ranges ? plain & (plain << 1) & (plain >> 1) : 0;
    strip spelt = {0};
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

int ui_lit_width(const ui_cell_picture *cell)
{
    return spell(cell, 0, false, false).length;
}

static void draw_on_line(ui_canvas *canvas, ui_rect area, const ui_cell_picture *cell,
                         nonet_set notes)
{
    strip spelt = spell(cell, notes, false, canvas->unicode);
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
    /* Full-size marks keep to the left, as a lone one in the middle would pass for a digit. */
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

void ui_draw_notes(ui_canvas *canvas, ui_rect area, const ui_cell_picture *cell, nonet_set notes,
                   int per_row)
{
    if (area.height > 1)
        draw_as_keypad(canvas, area, cell, notes, per_row);
    else
        draw_on_line(canvas, area, cell, notes);
}
