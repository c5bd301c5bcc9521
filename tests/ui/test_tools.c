/* A solver's tools. What a cell's text shows needs no colour, so each is judged by that or by an
 * attribute, in UTF-8 and in ASCII. */
#include <string.h>

#include "support/player.h"

static game_cell *at(player *p, const char *name)
{
    return &p->model.game.cells[cell_at(name)];
}

/* Sends the terminal's report of that button on the first tile that stands for `target`. */
static void mouse(player *p, int button, ui_target target)
{
    screen_text(p);
    ui_size size = p->canvas.size;
    for (int i = 0; i < size.cols * size.rows; i++) {
        ui_target found = p->canvas.tiles[i].target;
        if (found.kind == target.kind && found.value == target.value) {
            type_bytes(
                p, nonet_phrase_of("\033[<%d;%d;%dM", button, i % size.cols + 1, i / size.cols + 1)
                       .text);
            return;
        }
    }
    ck_abort_msg("nothing to click in\n%s", screen_text(p));
}

static ui_target cell_target(const char *name)
{
    return (ui_target){UI_EVENT_CELL, cell_at(name)};
}

static player *reopened(player *p)
{
    io_path home = p->home;
    press(p, "q");
    player_close(p);
    return player_resume(&home);
}

TEST(a_lit_digit_stands_out_among_givens_entries_and_notes)
{
    player *p = player_open(CLASSIC);
    press(p, "a r1c4 6 r1c1 [ [ [ [");
    assert_cell(p, "r7c2", "6");
    ck_assert(cell_tile(p, "r7c2").style.underline && cell_tile(p, "r1c4").style.underline);
    ck_assert(!cell_tile(p, "r1c2").style.underline);
    assert_cell(p, "r9c7", "¹³⁴6");
    press(p, "] ]");
    assert_cell(p, "r1c7", "¹⁴8⁹");
    press(p, "Esc");
    assert_cell(p, "r1c7", "¹⁴⁸⁹");
    player_close(p);
}

TEST(only_cells_with_so_many_notes_show_them)
{
    player *p = player_open(CLASSIC);
    press(p, "a F 2");
    assert_cell(p, "r1c4", "²⁶");
    assert_cell(p, "r1c3", "");
    press(p, "F 3");
    assert_cell(p, "r1c4", "");
    assert_cell(p, "r1c3", "¹²⁴");
    press(p, "Esc");
    assert_cell(p, "r1c4", "²⁶");
    player_close(p);
}

TEST(chosen_cells_are_noted_coloured_and_erased_in_one_move)
{
    for (int way = 0; way < 3; way++) {
        player *p = player_open(CLASSIC);
        press(p, way == 0 ? "r1c3 v Right Right Right" : "r1c3");
        if (way == 1)
            type_bytes(p, "\033[1;2C\033[1;2C\033[1;2C");
        for (int col = 4; way == 2 && col <= 6; col++)
            mouse(p, 32, cell_target(nonet_phrase_of("r1c%d", col).text));
        ck_assert(cell_tile(p, "r1c4").style.underline && !cell_tile(p, "r1c7").style.underline);
        press(p, "2 o 1");
        assert_cell(p, "r1c3", "a²");
        assert_cell(p, "r1c5", "a7");
        assert_cell(p, "r1c6", "a²");
        press(p, "x");
        assert_cell(p, "r1c4", "");
        press(p, "u u");
        assert_cell(p, "r1c4", "²");
        press(p, "u Esc 4");
        ck_assert_int_eq(at(p, "r1c3")->digit, 4);
        assert_cell(p, "r1c4", "");
        player_close(p);
    }
}

TEST(cells_far_apart_can_be_chosen_and_a_plain_move_ends_a_drag)
{
    player *p = player_open(CLASSIC);
    press(p, "r1c3 v v r9c1 v v 1");
    assert_shows(p, "2 chosen");
    ck_assert(at(p, "r1c3")->notes == nonet_bit(1) && at(p, "r9c1")->notes == nonet_bit(1));
    press(p, "Esc");
    mouse(p, 32, cell_target("r9c2"));
    assert_shows(p, "2 chosen");
    mouse(p, 32, (ui_target){UI_EVENT_KEY, 'q'});
    press(p, "Up");
    assert_hides(p, "chosen");
    ck_assert(!p->exited);
    player_close(p);
}

TEST(alt_and_the_right_button_write_a_note_and_leave_the_mode)
{
    player *p = player_open(CLASSIC);
    press(p, "r1c3");
    type_bytes(p, "\0331");
    mouse(p, 2, (ui_target){UI_EVENT_KEY, '4'});
    assert_cell(p, "r1c3", "¹⁴");
    press(p, "] ]");
    mouse(p, 2, cell_target("r1c4"));
    press(p, "Esc r1c6 8");
    assert_cell(p, "r1c4", "²");
    ck_assert_int_eq(at(p, "r1c6")->digit, 8);
    player_close(p);
}

TEST(digit_first_writes_with_enter_or_a_click)
{
    player *p = player_open(CLASSIC);
    press(p, "Tab d 4");
    assert_cell(p, "r1c3", "");
    press(p, "Enter r2c8 Space r3c5");
    ck_assert(at(p, "r1c3")->digit == 4 && at(p, "r2c8")->digit == 4);
    ck_assert_uint_eq(at(p, "r3c5")->notes, nonet_bit(4));
    player_close(p);
}

TEST(corner_notes_look_different_and_mean_nothing_to_a_hint)
{
    player *p = player_open(CLASSIC);
    press(p, "r1c3 n 1 4 r1c4 2 r1c3 4 Space 2 4 n");
    p = reopened(p);
    assert_cell(p, "r1c3", "₁²⁴");
    assert_shows(p, "Corner");
    press(p, "H");
    assert_hides(p, "Mistake");
    press(p, "Esc n r1c6 2");
    assert_cell(p, "r1c4", "");
    press(p, "x");
    assert_cell(p, "r1c4", "₂");
    resize(p, 120, 40);
    assert_cell(p, "r1c3", "₁24");
    player_close(p);
}

TEST(in_ascii_corner_notes_are_bold_and_apart)
{
    player *p = player_open(CLASSIC);
    p->model.unicode = false;
    press(p, "r1c3 n 1 Space 2 4");
    ck_assert_ptr_nonnull(strstr(screen_text(p), "1    24"));
    player_close(p);
}

TEST(each_colour_has_a_letter_and_is_saved)
{
    for (int colour = 1; colour <= 6; colour++) {
        player *p = player_open(CLASSIC);
        press(p,
              nonet_phrase_of("a r1c1 o %d r1c4 o %d ] ] r1c3 o %d", colour, colour, colour).text);
        p = reopened(p);
        p->model.unicode = colour % 2;
        char letter = (char)('a' + colour - 1);
        ck_assert_str_eq(
            cell_text(p, "r1c1"), (nonet_phrase[]) { nonet_phrase_of("%c5", letter) } -> text);
        ck_assert_str_eq(
            cell_text(p, "r1c3"),
            (nonet_phrase[]) { nonet_phrase_of(colour % 2 ? "¹%c2⁴" : "1%c24", letter) } -> text);
        ck_assert_int_eq(cell_tile(p, "r1c4").style.colour, UI_FIRST_TINT + colour - 1);
        press(p, "o 0 r1c1 o 0");
        assert_cell(p, "r1c1", "5");
        assert_cell(p, "r1c3", colour % 2 ? "¹²⁴" : "124");
        player_close(p);
    }
}

TEST(bookmarks_lead_back_one_by_one_and_are_saved)
{
    player *p = player_open(CLASSIC);
    press(p, "'");
    assert_shows(p, "no earlier bookmark");
    press(p, "r1c3 4 b r1c4 6 b r1c6 2 a");
    p = reopened(p);
    press(p, "'");
    ck_assert(at(p, "r1c4")->digit == 6 && !at(p, "r1c6")->digit && !at(p, "r1c7")->notes);
    press(p, "'");
    ck_assert(at(p, "r1c3")->digit == 4 && !at(p, "r1c4")->digit);
    ck_assert_int_eq(p->model.game.view.cursor, cell_at("r1c3"));
    press(p, "'");
    assert_shows(p, "no earlier bookmark");
    press(p, "u u");
    ck_assert(at(p, "r1c6")->digit == 2 && !p->model.game.aided);
    player_close(p);
}

TEST(a_line_that_was_left_takes_its_bookmarks_with_it)
{
    player *p = player_open(CLASSIC);
    press(p, "r1c3 b 4 b r1c4 6 ' ' r2c2 7 '");
    ck_assert(!at(p, "r1c3")->digit && !at(p, "r2c2")->digit);
    press(p, "b u");
    assert_shows(p, "bookmark: it is gone");
    press(p, "U");
    assert_shows(p, "set again");
    player_close(p);
}

TEST(a_lone_lit_note_does_not_pass_for_a_digit)
{
    player *p = player_open(CLASSIC);
    press(p, "r1c3 Space 1 ] F 2");
    assert_cell(p, "r1c3", "1");
    ck_assert_int_eq(cell_tile(p, "r1c3").glyph, ' ');
    press(p, "Esc o b");
    assert_cell(p, "r1c3", "b¹");
    player_close(p);
}

TEST(a_note_that_a_digit_rules_out_is_marked_and_a_check_says_so)
{
    player *p = player_open(CLASSIC);
    press(p, "Tab Space 5 4");
    assert_cell(p, "r1c3", "⁴!⁵");
    press(p, "c");
    assert_shows(p, "A note in row 1 column 3 clashes");
    player_close(p);
}

TEST(the_mouse_alone_finishes_a_puzzle)
{
    player *p = player_open(
        "5346789126721953481983425678597614234268537917139248569615372842874196353452861..");
    press(p, "r9c8");
    const int keys[] = {' ', '7', 'x', 'u', ' ', '9', 'x', '7', 'H', UI_KEY_ENTER};
    for (int i = 0; i < COUNT_OF(keys); i++)
        mouse(p, 0, (ui_target){UI_EVENT_KEY, keys[i]});
    ck_assert(game_is_complete(&p->model.game));
    ck_assert_int_eq(p->model.game.history.count, 5);
    player_close(p);
}

TEST(only_a_hard_game_offers_the_tools)
{
    for (nonet_level level = NONET_EASY; level <= NONET_HARD; level++) {
        io_path home = folder_new();
        player *p = player_launch(&home, &(game_launch){GAME_NEW, NONET_9X9, level});
        press(p, "a");
        ck_assert(shows(p, "n corner") == (level == NONET_HARD));
        assert_shows(p, "x erase");
        press(p, "? End");
        assert_shows(p, "Set a bookmark");
        player_close(p);
    }
}
