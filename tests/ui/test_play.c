#include "support/player.h"

static void fill_by_hand(player *p)
{
    for (int cell = 0; cell < 81; cell++)
        press(p,
              nonet_phrase_of("r%dc%d %c", cell / 9 + 1, cell % 9 + 1, CLASSIC_SOLVED[cell]).text);
}

TEST(the_cursor_moves_and_wraps)
{
    player *p = player_open(CLASSIC);
    const char *const moves[][2] = {{"Left", "r1c9"},
                                    {"k", "r9c9"},
                                    {"l j", "r1c1"},
                                    {"Tab Tab", "r1c4"},
                                    {"Shift-Tab Shift-Tab", "r9c7"}};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        press(p, moves[i][0]);
        ck_assert(cell_tile(p, moves[i][1]).style.selected);
    }
    player_close(p);
}

TEST(digits_are_entered_erased_undone_and_redone)
{
    player *p = player_open(CLASSIC);
    press(p, "1");
    assert_cell(p, "r1c1", "5");
    assert_shows(p, "That digit is a given");
    const char *const erasers[] = {"0", ".", "x", "Del", "Backspace"};
    for (int i = 0; i < COUNT_OF(erasers); i++) {
        press(p, "r1c3 4");
        assert_cell(p, "r1c3", "4");
        press(p, erasers[i]);
        assert_cell(p, "r1c3", "");
    }
    press(p, "u");
    assert_cell(p, "r1c3", "4");
    press(p, "Ctrl-R");
    assert_cell(p, "r1c3", "");
    player_close(p);
}

TEST(a_clash_and_the_cursors_digit_show_at_once)
{
    player *p = player_open(CLASSIC);
    ck_assert(cell_tile(p, "r2c6").style.underline);
    ck_assert(!cell_tile(p, "r2c5").style.underline);
    press(p, "r1c3 7");
    assert_cell(p, "r1c3", "7!");
    assert_cell(p, "r1c5", "7!");
    player_close(p);
}

TEST(a_puzzle_finished_by_hand_is_celebrated_and_recorded_once)
{
    player *p = player_open(CLASSIC);
    wait_ms(p, 59000);
    wait_ms(p, 6000);
    fill_by_hand(p);
    assert_shows(p, "You finished in 1:05, with no help.");
    press(p, "u U u U m 5");
    assert_shows(p, "Easy 1 1 1:05 1:05");
    player_close(p);
}

TEST(solve_shows_what_it_filled_and_corrected_and_can_be_undone)
{
    player *p = player_open(CLASSIC);
    press(p, "r1c3 1 r1c4 6 S");
    assert_cell(p, "r1c3", "4*");
    assert_cell(p, "r1c4", "6");
    assert_cell(p, "r1c6", "8⁺");
    assert_shows(p, "filled 49");
    press(p, "u");
    assert_cell(p, "r1c3", "1");
    assert_cell(p, "r1c6", "");
    player_close(p);
}

TEST(an_improper_puzzle_is_never_called_solved)
{
    const char *const cases[][2] = {{NO_SOLUTION, "No solution"}, {TWO_SOLUTIONS, "Several"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        player *p = player_open(cases[i][0]);
        press(p, "S");
        assert_shows(p, cases[i][1]);
        assert_hides(p, "Solved");
        player_close(p);
    }
}

TEST(check_flags_a_wrong_digit_and_back_undoes_it)
{
    player *p = player_open(CLASSIC);
    press(p, "r1c4 6 c");
    assert_shows(p, "So far, so good");
    press(p, "r1c3 1 r1c6 8 c");
    assert_cell(p, "r1c3", "1✗");
    press(p, "B");
    assert_cell(p, "r1c3", "");
    assert_cell(p, "r1c4", "6");
    player_close(p);
}

TEST(pausing_hides_the_board_and_stops_the_clock)
{
    player *p = player_open(CLASSIC);
    wait_ms(p, 3000);
    press(p, "P");
    assert_hides(p, "5");
    wait_ms(p, 50000);
    press(p, "4");
    assert_shows(p, "0:03");
    ck_assert_int_eq(p->model.game.history.count, 0);
    player_close(p);
}

TEST(a_restart_can_be_undone)
{
    player *p = player_open(CLASSIC);
    press(p, "r1c3 4 R");
    assert_cell(p, "r1c3", "");
    press(p, "u");
    assert_cell(p, "r1c3", "4");
    player_close(p);
}

TEST(keys_of_the_view_and_of_other_games_leave_the_board_alone)
{
    player *p = player_open(CLASSIC);
    press(p, "r1c3 z z z f 4 Esc Esc ? Esc m Esc P P r n s v Ctrl-L W 1 Enter Esc");
    ck_assert_int_eq(p->model.game.history.count, 0);
    ck_assert(!p->exited);
    press(p, "s");
    assert_shows(p, "S solves the puzzle");
    player_close(p);
}

TEST(digits_menu_items_and_the_key_line_can_be_clicked)
{
    player *p = player_open(CLASSIC);
    press(p, "r1c3");
    click_text(p, "4 5 6 7 8 9");
    assert_cell(p, "r1c3", "4");
    click_text(p, "u undo");
    assert_cell(p, "r1c3", "");
    click_text(p, "m menu");
    click_text(p, "Settings");
    assert_shows(p, "Show mistakes");
    player_close(p);
}
