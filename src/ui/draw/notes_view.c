#include "ui/draw/notes_view.h"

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

typedef struct {
    ui_canvas *canvas;
    const ui_cell_picture *cell;
    int size;         /* of the grid */
    int middle;       /* the column where the cell would have its digit */
    bool shows_notes; /* in a layout that does not, a star stands for the lit digit */
} painter;

/* A note's digit, and the sign before it, whose glyph is 0 if it has none. */
typedef struct {
    ui_tile sign, digit;
} note_look;

static note_look signed_look(int digit, ui_colour_role colour, int32_t sign)
{
    return (note_look){{sign, UI_STYLE(colour)},
                       {nonet_symbol(digit), {.colour = colour, .underline = !sign}}};
}

static note_look look_of(const painter *p, int digit)
{
    static const int32_t small[] = {0, U'¹', U'²', U'³', U'⁴', U'⁵', U'⁶', U'⁷', U'⁸', U'⁹'};
    bool unicode = p->canvas->unicode;
    for (const lighting *lit = lightings; lit < lightings + COUNT_OF(lightings); lit++) {
        if (nonet_has(p->cell->lit[lit->role], digit))
            return signed_look(digit, lit->colour, unicode ? lit->sign : lit->ascii_sign);
    }
    for (int i = 0; i < GAME_COLOURS; i++) {
        if (nonet_has(p->cell->coloured_notes[i], digit))
            return signed_look(digit, (ui_colour_role)(UI_FIRST_TINT + i),
                               ui_colour_letter(p->size, i + 1));
    }
    /* At full size a note would rival the givens, so it is quieter. */
    note_look plain = {.digit = {ui_digit_key(digit), UI_STYLE(UI_QUIET)}};
    if (unicode && digit < COUNT_OF(small))
        plain.digit = (ui_tile){small[digit], UI_STYLE(UI_NOTE)};
    if (nonet_has(p->cell->clashing_notes, digit))
        return (note_look){{'!', UI_STYLE(UI_BAD)},
                           {plain.digit.glyph, {.colour = UI_BAD, .underline = true}}};
    return nonet_has(p->cell->matching_notes, digit) ? signed_look(digit, UI_LIT_MATCH, 0) : plain;
}

/* Low digits, where ordinary notes are high; in ASCII, bold ones. */
static ui_tile corner_tile(const painter *p, int digit)
{
    bool clashes = nonet_has(p->cell->clashing_notes, digit);
    bool matches = nonet_has(p->cell->matching_notes, digit);
    ui_style style = {
        .colour = clashes ? UI_BAD : UI_ENTRY, .bold = true, .underline = clashes || matches};
    style.colour = matches ? UI_LIT_MATCH_ENTRY : style.colour;
    return (ui_tile){p->canvas->unicode && digit <= 9 ? (int32_t)U'₀' + digit : ui_digit_key(digit),
                     style};
}

/* The notes that must be seen, if there is no room for all. */
static nonet_set standing_out(const ui_cell_picture *cell)
{
    nonet_set notes = cell->matching_notes;
    for (int i = 0; i < GAME_COLOURS; i++)
        notes |= cell->coloured_notes[i];
    return ui_lit_digits(cell) ? ui_lit_digits(cell) : notes & cell->notes;
}

typedef struct {
    int length;
    ui_tile tiles[2 * NONET_MAX_SIZE + 1];
} note_tiles;

typedef enum {
    IN_FULL,
    WITHOUT_CLASH_SIGNS, /* the underline still shows a clash */
    WITH_RANGES, /* also, three or more plain notes in a row become the first, a dash and the last
                  */
} spelling;

/* A hint's sign holds for the lit candidates that follow it. */
static note_tiles spell(const painter *p, nonet_set notes, spelling how)
{
    nonet_set plain = notes & ~standing_out(p->cell) & ~p->cell->clashing_notes;
    nonet_set inner = how == WITH_RANGES ? plain & (plain << 1) & (plain >> 1) : 0;
    note_tiles spelt = {0};
    int32_t previous_sign = 0;
    FOR_EACH_BIT (digit, notes | standing_out(p->cell)) {
        note_look look = look_of(p, digit);
        if (look.sign.glyph == '!' && how != IN_FULL)
            look.sign.glyph = 0;
        if (look.sign.glyph && (look.sign.glyph != previous_sign || !ui_lit_digits(p->cell)))
            spelt.tiles[spelt.length++] = look.sign;
        previous_sign = look.sign.glyph;
        if (!nonet_has(inner, digit))
            spelt.tiles[spelt.length++] = look.digit;
        else if (!nonet_has(inner, digit - 1))
            spelt.tiles[spelt.length++] =
                (ui_tile){p->canvas->unicode ? U'⁻' : '-', UI_STYLE(UI_NOTE)};
    }
    return spelt;
}

static note_tiles spell_to_fit(const painter *p, int width)
{
    note_tiles spelt = spell(p, p->cell->notes, IN_FULL);
    for (spelling how = WITHOUT_CLASH_SIGNS; how <= WITH_RANGES && spelt.length > width; how++)
        spelt = spell(p, p->cell->notes, how);
    if (spelt.length > width && standing_out(p->cell)) {
        spelt = spell(p, 0, IN_FULL);
        if (spelt.length < width) /* there are more than these */
            spelt.tiles[spelt.length++] =
                (ui_tile){p->canvas->unicode ? U'…' : '>', UI_STYLE(UI_NOTE)};
    }
    if (spelt.length > width) {
        spelt.length = width;
        spelt.tiles[width - 1].glyph = '>';
    }
    return spelt;
}

static void put(const painter *p, int x, int y, ui_tile tile)
{
    ui_put(p->canvas, x, y, tile.glyph, tile.style);
}

/* The cell as if it had only those digits. */
static ui_cell_picture part_of(const ui_cell_picture *cell, nonet_set digits)
{
    ui_cell_picture part = *cell;
    part.notes &= digits;
    part.corner_notes &= digits;
    for (int role = 0; role < NONET_ROLE_COUNT; role++)
        part.lit[role] &= digits;
    return part;
}

static void draw_packed_line(const painter *p, ui_rect area)
{
    bool is_lit = ui_lit_digits(p->cell) != 0;
    nonet_set corners = is_lit ? 0 : p->cell->corner_notes;
    int room = area.width - ui_min(nonet_count(p->cell->notes), area.width / 2);
    int left = area.x;
    FOR_EACH_BIT (digit, corners) {
        if (left < area.x + room)
            put(p, left++, area.y, corner_tile(p, digit));
        else
            put(p, left - 1, area.y, (ui_tile){'>', UI_STYLE(UI_NOTE)});
    }
    int right = area.x + area.width;
    if (left == right)
        return;
    note_tiles spelt = spell_to_fit(p, right - left);
    int slack = right - left - spelt.length;
    int x = left + (corners ? slack : p->canvas->unicode || is_lit ? slack / 2 : 0);
    /* A lone full-size note in the middle would pass for a digit. */
    bool is_lone = spelt.length == 1 && spelt.tiles[0].glyph <= '~' && spelt.tiles[0].glyph != '>';
    if (is_lone && !p->shows_notes && (!is_lit || area.width < 3)) {
        x = p->middle;
        spelt.tiles[0].glyph = '*';
    } else if (is_lone && x == p->middle) {
        x = x > left ? left : right - 1;
    }
    for (int i = 0; i < spelt.length; i++)
        put(p, x + i, area.y, spelt.tiles[i]);
}

/* What does not fit the first line goes on the last, after the colour's letter. */
static void draw_packed(const painter *p, ui_rect area)
{
    nonet_set above = 0;
    for (int digit = 1; digit <= p->size && area.height > 1; digit++) {
        ui_cell_picture part = part_of(p->cell, above | nonet_bit(digit));
        painter with_part = {p->canvas, &part, p->size};
        if (spell(&with_part, part.notes, IN_FULL).length + nonet_count(part.corner_notes) >
            area.width)
            break;
        above |= nonet_bit(digit);
    }
    ui_cell_picture upper = part_of(p->cell, above);
    draw_packed_line(&(painter){p->canvas, &upper, p->size, p->middle, p->shows_notes}, area);

    /* What a hint lights matters more than a colour, or than any letter in a narrow cell. */
    bool yields = ui_lit_digits(p->cell) && (!p->cell->letter || area.width <= 3);
    int letter = ui_cell_letter(p->cell, p->size) && area.width > 2 && !yields;
    ui_cell_picture lower = part_of(p->cell, ~above);
    draw_packed_line(&(painter){p->canvas, &lower, p->size, p->middle, p->shows_notes},
                     (ui_rect){area.x + letter, area.y + area.height - 1, area.width - letter, 1});
}

/* A corner note takes its digit's place. It is bold if the digit is an ordinary note as well. */
static note_look look_in_place(const painter *p, int digit)
{
    note_look look = look_of(p, digit);
    bool is_ordinary = nonet_has(p->cell->notes, digit);
    if (!nonet_has(p->cell->corner_notes, digit) || ui_lit_digits(p->cell) ||
        (is_ordinary && look.sign.glyph))
        return look;
    look = (note_look){.digit = corner_tile(p, digit)};
    look.digit.style.bold = is_ordinary;
    return look;
}

/* The last line ends with the highest digit, which may leave a spare place for one colour's letter.
 * Returns false, having drawn nothing, if something that is needed has no room. */
static bool draw_in_fixed_places(const painter *p, ui_rect area)
{
    ui_tile tiles[2 * NONET_MAX_SIZE] = {0};
    int spare_count = area.width * area.height - p->size;
    int spare = area.height > 1 ? area.width : 0;
    bool has_letter = ui_cell_letter(p->cell, p->size);
    bool has_spare = spare_count > 0 && !has_letter;
    if ((has_letter && spare_count == 0) || (p->cell->corner_notes && !p->canvas->unicode))
        return false;
    tiles[spare].glyph = has_letter ? ' ' : 0;
    nonet_set notes = p->cell->notes | p->cell->corner_notes | ui_lit_digits(p->cell);
    FOR_EACH_BIT (digit, notes) {
        int place = digit - 1 + (digit > spare ? spare_count : 0);
        note_look look = look_in_place(p, digit);
        tiles[place] = look.digit;
        if (!look.sign.glyph)
            continue;
        if (place % area.width > 0 && !tiles[place - 1].glyph) {
            tiles[place - 1] = look.sign;
        } else if (look.sign.style.colour >= UI_FIRST_TINT && has_spare && !tiles[spare].glyph) {
            tiles[spare] = look.sign;
            tiles[place].style.underline = true;
        } else if (look.sign.glyph != '!') { /* the underline shows a clash */
            return false;
        }
    }
    int32_t middle = tiles[(area.height - 1) / 2 * area.width + p->middle - area.x].glyph;
    if (middle > ' ' && middle <= '~' && nonet_count(notes) == 1)
        return false; /* it would pass for a digit */
    for (int i = 0; i < area.width * area.height; i++) {
        if (tiles[i].glyph)
            put(p, area.x + i % area.width, area.y + i / area.width, tiles[i]);
    }
    return true;
}

/* Corner notes take the corners, and then the gaps of the keypad's first and last rows. */
static void draw_corners(const painter *p, ui_rect area)
{
    int index = 0;
    FOR_EACH_BIT (digit, p->cell->corner_notes) {
        int inset = ui_min(index / 4 * 2, (area.width - 1) / 2);
        int x = index % 2 ? area.x + area.width - 1 - inset : area.x + inset;
        int y = index / 2 % 2 ? area.y + area.height - 1 : area.y;
        if (index++ < 8)
            put(p, x, y, corner_tile(p, digit));
        else
            put(p, area.x + area.width - 1, area.y + 1, (ui_tile){'>', UI_STYLE(UI_NOTE)});
    }
}

static void draw_as_keypad(const painter *p, ui_rect area, int per_row)
{
    if (!ui_lit_digits(p->cell) && !p->cell->letter)
        draw_corners(p, area);
    nonet_set notes = p->cell->notes | ui_lit_digits(p->cell);
    FOR_EACH_BIT (digit, notes) {
        int x = area.x + area.width / 2 - per_row + 1 + 2 * ((digit - 1) % per_row);
        int y = area.y + (digit - 1) / per_row;
        note_look look = look_of(p, digit);
        bool passes_for_entry = nonet_count(notes) == 1 && x == area.x + area.width / 2 &&
                                y == area.y + (area.height - 1) / 2;
        if (digit <= 9 && !passes_for_entry)
            look.digit.glyph = ui_digit_key(digit);
        if (look.digit.style.colour == UI_NOTE)
            look.digit.style.colour = UI_QUIET;
        put(p, x, y, look.digit);
        if (look.sign.glyph)
            put(p, x - 1, y, look.sign);
    }
}

void ui_draw_notes(ui_canvas *canvas, ui_rect area, const ui_cell_picture *cell,
                   const ui_layout *layout, int size)
{
    painter p = {canvas, cell, size, area.x + (area.width - 1) / 2,
                 ui_layout_shows_notes(layout->kind)};
    if (layout->kind == UI_LARGE)
        draw_as_keypad(&p, area, layout->keypad_columns);
    else if (!layout->has_fixed_places || !draw_in_fixed_places(&p, area))
        draw_packed(&p, area);
}

bool ui_lit_notes_fit(const ui_picture *picture, int width)
{
    ui_canvas ascii = {0};
    for (int cell = 0; cell < picture->geometry->cell_count; cell++) {
        painter p = {&ascii, &picture->cells[cell], picture->geometry->size};
        if (spell(&p, 0, IN_FULL).length > width)
            return false;
    }
    return true;
}
