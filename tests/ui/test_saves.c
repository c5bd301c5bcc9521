#include <stdio.h>
#include <string.h>

#include "support/player.h"

static const io_path hand_written = {FIXTURES "/hand-written"};

static void copy_fixture(const io_path *home, const char *name)
{
    folder_write(home, name, folder_read(&hand_written, name));
}

TEST(a_game_closed_without_quitting_resumes_with_its_history)
{
    player *p = player_open(CLASSIC);
    io_path home = p->home;
    wait_ms(p, 7000);
    press(p, "r1c3 4 p r2c2 7 2 u");
    player_close(p);

    p = player_resume(&home);
    assert_cell(p, "r2c2", "⁷");
    assert_shows(p, "0:07 Notes");
    press(p, "U");
    assert_cell(p, "r2c2", "²⁷");
    press(p, "u u u");
    assert_cell(p, "r1c3", "");
    player_close(p);
}

TEST(files_written_by_hand_open_whole)
{
    io_path home = folder_new();
    copy_fixture(&home, "games/0123456789abcdef.json");
    copy_fixture(&home, "statistics.json");
    copy_fixture(&home, "settings.json");
    copy_fixture(&home, "practice.json");
    player *p = player_resume(&home);
    assert_shows(p, "Easy 2:05 Notes");
    assert_cell(p, "r1c3", "4");
    assert_cell(p, "r2c2", "²");
    ck_assert_uint_eq(p->model.game.cells[cell_at("r2c3")].removed, nonet_bit(7));
    press(p, "F2");
    assert_cell(p, "r1c4", "6");
    press(p, "u u u u u");
    assert_cell(p, "r1c3", "");
    ck_assert_int_eq(p->model.settings.values[GAME_THEME], GAME_THEME_COLOUR_BLIND);
    press(p, "m 5");
    assert_shows(p, "Hard 3 1 10:00 10:00");
    assert_shows(p, "10:00 1 5:00 5:00");
    press(p, "Esc 7");
    assert_shows(p, "X-wing expert ✓ practised, 3 right");
    player_close(p);
}

TEST(a_save_that_cannot_be_read_is_reported_and_left)
{
    const char *const cases[][3] = {
        {"\"moves\"", "", "damaged"},
        {"\"version\": 1", "\"version\": 4", "newer version"},
        {"\"r1c3\": {\"digit\"", "\"r1c1\": {\"digit\"", "damaged"},
        {"\"moves_made\": 4", "\"moves_made\": 9", "moves_made"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char damaged[4096];
        const char *good = folder_read(&hand_written, "games/0123456789abcdef.json");
        const char *at = strstr(good, cases[i][0]);
        ck_assert_ptr_nonnull(at);
        snprintf(damaged, sizeof damaged, "%.*s%s%s", (int)(at - good), good, cases[i][1],
                 at + strlen(cases[i][0]));
        io_path home = folder_new();
        folder_write(&home, "games/a.json", damaged);

        player *p = player_resume(&home);
        assert_shows(p, cases[i][2]);
        press(p, "H Enter m 3 Enter x q");
        ck_assert_str_eq(folder_read(&home, "games/a.json"), damaged);
        player_close(p);
    }
}

TEST(damaged_statistics_and_settings_are_not_written_over)
{
    io_path home = folder_new();
    folder_write(&home, "statistics.json", "{\"version\": 1, \"games\": [");
    folder_write(&home, "settings.json", "{\"version\": 7}");
    player *p = player_resume(&home);
    assert_shows(p, "newer version");
    press(p, "S m 6 1");
    assert_shows(p, "not saved");
    ck_assert_str_eq(folder_read(&home, "statistics.json"), "{\"version\": 1, \"games\": [");
    ck_assert_str_eq(folder_read(&home, "settings.json"), "{\"version\": 7}");
    player_close(p);
}

TEST(play_goes_on_where_nothing_can_be_written)
{
    const io_path homes[] = {{""}, {"/dev/null/nonet"}};
    for (int i = 0; i < COUNT_OF(homes); i++) {
        player *p = player_resume(&homes[i]);
        press(p, "H Enter");
        ck_assert_int_eq(p->model.game.history.made, 1);
        assert_shows(p, "not saved");
        player_close(p);
    }
}

TEST(two_copies_keep_their_own_games_and_share_the_statistics)
{
    player *first = player_open(CLASSIC);
    player *second = player_resume(&first->home);
    assert_shows(second, "open in another window");
    ck_assert_str_ne(first->model.game.id.text, second->model.game.id.text);
    press(first, "r1c3 4");
    press(second, "S m 3 Enter");
    assert_shows(second, "open in another window");
    press(first, "S m 5");
    assert_shows(first, "Easy 2 0");
    player_close(first);
    player_close(second);
}

TEST(a_result_that_could_not_be_recorded_is_before_its_game_is_put_away)
{
    player *p = player_open(CLASSIC);
    io_path home = p->home;
    folder_write(&home, "statistics.json", "damaged");
    press(p, "S q");
    player_close(p);
    folder_write(&home, "statistics.json", "{\"version\":2}\n");
    p = player_launch(&home, &(game_launch){GAME_NEW, NONET_9X9});
    press(p, "m 3 x");
    assert_shows(p, "Put away");
    ck_assert_ptr_nonnull(strstr(folder_read(&home, "statistics.json"), "given-up"));
    player_close(p);
}

TEST(opening_a_finished_game_adds_nothing_to_the_statistics)
{
    player *p = player_open(CLASSIC);
    io_path home = p->home;
    press(p, "S q");
    player_close(p);
    size_t length = strlen(folder_read(&home, "statistics.json"));
    player_close(player_resume(&home));
    ck_assert_uint_eq(strlen(folder_read(&home, "statistics.json")), length);
}
