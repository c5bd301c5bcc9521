/* What a player does by mistake, or takes back, costs nothing that it should not. */
#include "support/player.h"

static game_cell *at(player *p, const char *name)
{
    return &p->model.game.cells[cell_at(name)];
}

static void assert_same_notes(const char *keys, const char *plain_keys)
{
    player *p = player_open(CLASSIC);
    player *plain = player_open(CLASSIC);
    press(p, keys);
    press(plain, plain_keys);
    for (int cell = 0; cell < 81; cell++) {
        const game_cell *got = &p->model.game.cells[cell];
        const game_cell *wanted = &plain->model.game.cells[cell];
        REQUIRE(cell == cell_at("r1c3") ||
                    (got->notes == wanted->notes && got->removed == wanted->removed),
                "%s: cell %d", keys, cell);
    }
    player_close(p);
    player_close(plain);
}

TEST(a_digit_that_goes_gives_back_the_notes_that_it_took)
{
    assert_same_notes("Tab a 2 x", "a");
    assert_same_notes("Tab a 2 4", "Tab a 4");
    assert_same_notes("Tab a 2 H Enter", "a");
    assert_same_notes("Tab 2 a x", "a");
    assert_same_notes("Tab a 2 r9c3 2 r1c3 x r9c3 x", "a");
    assert_same_notes("Tab a 2 r2c9 2 r1c3 x", "a r2c9 2");
}

TEST(but_none_that_the_player_did_not_have)
{
    assert_same_notes("r2c2 p 2 r2c3 7 p r1c3 2 x", "r2c2 p 2 r2c3 7");
    assert_same_notes("a r2c2 p 2 p r1c3 2 x", "a r2c2 p 2");
    assert_same_notes("Tab a 2 r2c2 x r1c3 x", "a r2c2 x");
    assert_same_notes("Tab a 2 A x", "");
}

TEST(a_note_taken_straight_back_rules_nothing_out)
{
    const char *const slips[] = {"Tab Space 4 4 H", "Tab Space 4 1 4 H"};
    for (int i = 0; i < COUNT_OF(slips); i++) {
        player *p = player_open(CLASSIC);
        press(p, slips[i]);
        assert_hides(p, "Mistake");
        ck_assert_uint_eq(at(p, "r1c3")->removed, 0);
        player_close(p);
    }
    const char *const removals[] = {"Tab Space 4 Tab 2 r1c3 4 H", "Tab a Space 4 4 4 H"};
    for (int i = 0; i < COUNT_OF(removals); i++) {
        player *p = player_open(CLASSIC);
        press(p, removals[i]);
        assert_shows(p, "Mistake");
        player_close(p);
    }
}

TEST(while_one_digit_is_shown_another_is_shown_before_it_is_written)
{
    player *p = player_open(CLASSIC);
    press(p, "Tab a f 2 1");
    ck_assert_int_eq(at(p, "r1c3")->digit, 0);
    assert_shows(p, "Only 1");
    press(p, "1");
    ck_assert_int_eq(at(p, "r1c3")->digit, 1);
    player_close(p);
}

TEST(in_practice_the_digit_to_show_is_no_answer)
{
    player *p = player_open(CLASSIC);
    press(p, "m 7 Down Down P");
    for (int digit = 1; digit <= 9; digit++) {
        press(p, nonet_phrase_of("f %d", digit).text);
        assert_shows(p, nonet_phrase_of("Only %d", digit).text);
        ck_assert(!p->model.practice.answered && !p->model.practice.missed);
    }
    press(p, "Esc");
    assert_hides(p, "Only");
    assert_shows(p, "Practice");
    player_close(p);
}

TEST(capitals_are_digits_on_a_large_board_and_their_commands_move)
{
    player *p = player_launch(&(io_path){""}, &(game_launch){GAME_NEW, {4, 4}, .seeded = true});
    press(p, "Tab");
    for (int digit = 10; digit <= 16; digit++) {
        press(p, (char[]){nonet_symbol(digit), '\0'});
        ck_assert_int_eq(p->model.game.cells[p->model.game.view.cursor].digit, digit);
    }
    press(p, "?");
    assert_shows(p, "Z Clear all notes");
    assert_shows(p, "V Back to before");
    assert_shows(p, "T Type or paste");
    player_close(p);
}

TEST(finishing_by_hand_after_the_solver_is_an_aided_win)
{
    player *p = player_open(
        "5346789126721953481983425678597614234268537917139248569615372842874196353452861..");
    press(p, "S u r9c8 7 r9c9 9 u S m 5");
    game_level_figures figures = p->model.statistics.levels[NONET_EASY];
    ck_assert(figures.played == 1 && figures.aided.wins == 1 && figures.unaided.wins == 0);
    player_close(p);
}

TEST(undo_takes_back_a_new_game)
{
    player *p = player_open(CLASSIC);
    press(p, "Tab 4 N u");
    assert_cell(p, "r1c3", "4");
    press(p, "N 1 N 2 u");
    ck_assert(p->model.game.own);
    assert_cell(p, "r1c3", "4");
    press(p, "u u");
    assert_shows(p, "nothing to undo");
    player_close(p);
}

TEST(the_daily_game_keeps_its_aid_and_its_clock)
{
    io_path home = folder_new();
    player *p = player_launch(&home, &(game_launch){.kind = GAME_DAILY});
    wait_ms(p, 9000);
    press(p, "N Enter m 2");
    assert_shows(p, "0:09");
    press(p, "W 1 Esc N Enter m 2");
    ck_assert(p->model.game.daily == TODAY && p->model.game.aided);
    player_close(p);
}

TEST(a_look_at_the_mistakes_is_aid_but_passing_the_setting_is_not)
{
    player *p = player_open(CLASSIC);
    press(p, "Tab 4 m 6 2 2 2 Esc Esc");
    ck_assert(!p->model.game.aided);
    press(p, "m 6 2 Esc Esc");
    io_path home = p->home;
    player_close(p);
    folder_write(&home, "settings.json", "{\"version\": 1}");
    p = player_resume(&home);
    ck_assert(p->model.game.aided);
    player_close(p);
}

TEST(digits_of_any_script_are_digits)
{
    const char *const typed[] = {"１", "۲", "٣", "४", "๕", "𝟔", "\3517"};
    player *p = player_open(CLASSIC);
    press(p, "Tab");
    for (int i = 0; i < COUNT_OF(typed); i++) {
        type_bytes(p, typed[i]);
        ck_assert_int_eq(at(p, "r1c3")->digit, i + 1);
    }
    player_close(p);
}

TEST(a_key_with_no_meaning_says_so_once)
{
    const char *const keys[] = {"é", "&", "y"};
    player *p = player_open(CLASSIC);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        type_bytes(p, keys[i]);
        assert_shows(p, "That key does nothing here");
        ck_assert(shows(p, "AZERTY") == (i < 2));
        type_bytes(p, keys[i]);
        assert_hides(p, "does nothing");
    }
    player_close(p);
}
