/* What a player meets over many sittings: daily puzzles, records, streaks and games kept. */
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

#include "support/player.h"

TEST(the_daily_puzzle_gets_harder_from_monday_to_sunday)
{
    const char *const titles[] = {"Daily easy", "Daily easy", "Daily medium", "Daily medium",
                                  "Daily hard", "Daily hard", "Daily expert"};
    int monday = TODAY + 3;
    player *p = player_open(CLASSIC);
    for (int day = 0; day < 14; day++) {
        p->model.today = monday + day;
        press(p, "m 2");
        assert_shows(p, titles[day % 7]);
    }
    player_close(p);
}

static player *bring(const io_path *home, const char *puzzle)
{
    static game_compact_puzzle own;
    own.givens = grid_of(puzzle);
    return player_launch(home,
                         &(game_launch){.kind = GAME_OWN, .puzzles = &own, .puzzle_count = 1});
}

static player *win(const io_path *home, int day, int seconds)
{
    char puzzle[] = CLASSIC_SOLVED;
    puzzle[0] = '.';
    player *p = bring(home, puzzle);
    p->model.today = day;
    wait_ms(p, 1000 * seconds);
    press(p, "r1c1 5");
    assert_shows(p, "with no help");
    return p;
}

static void quit(player *p)
{
    press(p, "q");
    player_close(p);
}

TEST(a_best_time_is_announced_only_when_it_beats_an_earlier_win)
{
    static const struct {
        int seconds;
        bool is_best;
    } wins[] = {{30, false}, {20, true}, {40, false}, {25, false}, {10, true}};
    io_path home = folder_new();
    for (int i = 0; i < COUNT_OF(wins); i++) {
        player *p = win(&home, TODAY, wins[i].seconds);
        REQUIRE(shows(p, "your best time at easy") == wins[i].is_best, "%s", screen_text(p));
        quit(p);
    }
}

TEST(the_statistics_show_each_figure_in_its_own_place)
{
    io_path home = folder_new();
    quit(win(&home, TODAY - 6, 50));
    quit(win(&home, TODAY - 5, 11));
    quit(win(&home, TODAY - 4, 24));
    quit(win(&home, TODAY - 1, 37));
    player *p = win(&home, TODAY, 42);
    assert_shows(p, "You have won on 2 days in a row");
    quit(p);

    p = bring(&home, CLASSIC);
    press(p, "r1c3 4 m 5");
    assert_shows(p, "Easy 6 5 0:11 0:37");
    assert_shows(p, "2 days in a row with an unaided win (best 3)");
    player_close(p);
}

TEST(an_untouched_game_is_kept_through_any_sittings_only_if_the_player_brought_it)
{
    io_path home = folder_new();
    quit(bring(&home, CLASSIC));
    quit(player_resume(&home));
    player *p = player_resume(&home);
    press(p, "N 3");
    quit(p);

    p = player_resume(&home);
    press(p, "N 2 m 3");
    assert_shows(p, "Easy 51 to go");
    assert_hides(p, "Hard");
    player_close(p);
}

/* As a copy or a restore would: each file's own time says nothing of when it was played. */
static void date_backwards(const io_path *home, const game_id *ids, int count)
{
    for (int i = 0; i < count; i++) {
        struct timespec date = {.tv_sec = 1000 - 100 * i};
        io_path path = io_path_in(home->text, "games/%s.json", ids[i].text);
        ck_assert_int_eq(utimensat(AT_FDCWD, path.text, (struct timespec[]){date, date}, 0), 0);
    }
}

TEST(games_resume_and_are_listed_newest_first)
{
    game_id ids[4];
    io_path home = folder_new();
    for (int i = 0; i < COUNT_OF(ids); i++) {
        player *p = bring(&home, CLASSIC);
        wait_ms(p, 1000 * (i + 1));
        ids[i] = p->model.game.id;
        quit(p);
    }
    date_backwards(&home, ids, COUNT_OF(ids));
    player *p = player_resume(&home);
    assert_shows(p, "0:04");
    press(p, "m 3");
    const char *rest = screen_text(p);
    for (int seconds = 3; seconds > 0; seconds--) {
        rest = strstr(rest, nonet_phrase_of("0:0%d", seconds).text);
        REQUIRE(rest, "out of order in\n%s", screen_text(p));
    }
    player_close(p);
}
