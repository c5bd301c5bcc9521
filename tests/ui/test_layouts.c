#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "support/player.h"

/* Reads a cell as a person would: small or plain digits, and a dash for a range. */
static nonet_set read_notes(const char *text)
{
    static const wchar_t symbols[] = L"-123456789⁻¹²³⁴⁵⁶⁷⁸⁹";
    wchar_t glyphs[32] = {0};
    mbstowcs(glyphs, text, COUNT_OF(glyphs) - 1);
    nonet_set notes = 0;
    int last = 0;
    bool in_range = false;
    for (const wchar_t *glyph = glyphs; *glyph; glyph++) {
        REQUIRE(wcschr(symbols, *glyph), "cannot read %s", text);
        int digit = (int)(wcschr(symbols, *glyph) - symbols) % 10;
        for (int each = in_range ? last : digit; digit && each <= digit; each++)
            notes |= nonet_bit(each);
        in_range = digit == 0;
        last = digit ? digit : last;
    }
    return notes;
}

TEST(every_set_of_marks_can_be_read)
{
    const ui_size sizes[] = {{80, 23}, {100, 32}, {100, 38}};
    player *p = player_open(CLASSIC);
    press(p, "p");
    p->model.settings.values[GAME_MISTAKES] = GAME_SHOW_ON_CHECK; /* no signs among them */
    for (int i = 0; i < 2 * COUNT_OF(sizes); i++) {
        p->model.size = sizes[i / 2];
        p->model.unicode = i % 2;
        for (nonet_set notes = 2; notes <= nonet_all_digits(9); notes += 2) {
            p->model.game.cells[cell_at("r9c7")].notes = notes;
            REQUIRE(read_notes(cell_text(p, "r9c7")) == notes, "%s", screen_text(p));
        }
    }
    player_close(p);
}

TEST(classic_gives_way_to_wide_when_marks_are_wanted)
{
    player *p = player_open(CLASSIC);
    assert_shows(p, "┏━━━━━━━━━━━┳");
    press(p, "r1c3 Space 1 4 Space");
    assert_cell(p, "r1c3", "¹⁴");
    press(p, "A");
    assert_shows(p, "┏━━━━━━━━━━━━━━━━━━━━━━━┳");
    player_close(p);
}

TEST(z_visits_each_layout_that_fits)
{
    player *p = player_open(CLASSIC);
    resize(p, 100, 38);
    const char *const names[] = {"tiny", "classic", "wide", "large"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        press(p, "z");
        assert_shows(p, names[i]);
    }
    player_close(p);
}

TEST(tiny_shows_the_cursors_marks_and_below_it_the_size_is_named)
{
    player *p = player_open(CLASSIC);
    press(p, "a r1c3");
    resize(p, 24, 13);
    assert_cell(p, "r9c9", "9");
    assert_shows(p, "Cell: 124");
    resize(p, 23, 13);
    assert_shows(p, "Needs 24x13");
    player_close(p);
}

TEST(focus_shows_one_digit)
{
    player *p = player_open(CLASSIC);
    press(p, "a f 4");
    assert_cell(p, "r1c3", "⁴");
    assert_cell(p, "r1c4", "");
    assert_cell(p, "r5c1", "4");
    assert_cell(p, "r1c1", "▪");
    press(p, "Esc");
    assert_cell(p, "r1c3", "¹²⁴");
    player_close(p);
}

/* How a cell looks with its colours taken away. */
static nonet_phrase look(player *p, const char *name)
{
    ui_style style = cell_tile(p, name).style;
    return nonet_phrase_of("%s %d%d%d", cell_text(p, name), style.bold, style.underline,
                           style.selected);
}

TEST(no_cue_rests_on_colour)
{
    for (int unicode = 0; unicode < 2; unicode++) {
        player *p = player_open(CLASSIC);
        p->model.unicode = unicode;
        press(p, "r1c3 4 r9c7 4 r7c9 4 p r3c5 4 p r2c2");
        nonet_phrase looks[6] = {look(p, "r5c1"), look(p, "r1c3"), look(p, "r3c5"),
                                 look(p, "r9c7")};
        press(p, "r1c3");
        looks[4] = look(p, "r1c3");
        press(p, "r9c7 x r7c9 x r1c3 1 H H");
        looks[5] = look(p, "r1c3");
        looks[5].text[strcspn(looks[5].text, "1")] = '4';
        for (int i = 0; i < COUNT_OF(looks); i++) {
            for (int j = 0; j < i; j++)
                ck_assert_str_ne(looks[i].text, looks[j].text);
        }
        player_close(p);
    }
}

/* The place of a glyph in a cell, counted along its lines; or -1. */
static int place_in_cell(player *p, const char *name, int32_t glyph)
{
    screen_text(p);
    int place = 0;
    for (int i = 0; i < p->canvas.size.cols * p->canvas.size.rows; i++) {
        ui_tile tile = p->canvas.tiles[i];
        if (tile.target.kind != UI_EVENT_CELL || tile.target.value != cell_at(name))
            continue;
        if (tile.glyph == glyph)
            return place;
        place++;
    }
    return -1;
}

TEST(with_fixed_places_a_note_stays_put_whatever_its_company)
{
    const int places[][9] = {{0, 1, 2, 3, 4, 6, 7, 8, 9}, {0, 1, 2, 3, 4, 5, 6, 7, 8}};
    player *p = player_open(CLASSIC);
    press(p, "p m 6 6 Esc Esc");
    for (int wide = 0; wide < 2; wide++) {
        resize(p, wide ? 93 : 80, 23);
        for (nonet_set notes = 2; notes <= nonet_all_digits(9); notes += 2) {
            p->model.game.cells[cell_at("r9c7")].notes = notes;
            for (int i = 0; i < 9; i++)
                ck_assert_int_eq(place_in_cell(p, "r9c7", (int32_t)U"¹²³⁴⁵⁶⁷⁸⁹"[i]),
                                 nonet_has(notes, i + 1) ? places[wide][i] : -1);
        }
    }
    player_close(p);
}

TEST(fixed_places_give_way_to_a_sign_and_keep_corner_notes_apart)
{
    player *p = player_open(CLASSIC);
    press(p, "m 6 6 Esc Esc r1c3 n 1 Space 2 4 o 2");
    assert_cell(p, "r1c3", "₁²⁴b");
    ck_assert_int_eq(place_in_cell(p, "r1c3", U'⁴'), 3);
    press(p, "1 ] ] o 1 Esc");
    assert_cell(p, "r1c3", "₁¹a2⁴b");
    press(p, "o 0 ] ] o 1");
    assert_cell(p, "r1c3", "₁2⁴a");
    ck_assert_int_eq(place_in_cell(p, "r1c3", '2'), 1);
    player_close(p);
}

TEST(a_16x16_in_a_large_window_shows_twelve_notes_in_a_cell)
{
    game_compact_puzzle own = {{.shape = {4, 4}, .cells = {0, 1, 2, 3, 4}}};
    player *p = player_launch(&(io_path){""},
                              &(game_launch){.kind = GAME_OWN, .puzzles = &own, .puzzle_count = 1});
    resize(p, 120, 40);
    press(p, "M Down");
    assert_cell(p, "r1c1", "⁵⁶⁷⁸⁹abcdefg");
    assert_shows(p, "1×15 2×15");
    player_close(p);
}
