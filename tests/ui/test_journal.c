/* The journal of a game, and what may happen to its file during play. */
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "io/journal.h"
#include "support/player.h"

static nonet_phrase name_of(const player *p)
{
    return nonet_phrase_of("games/%s.json", p->model.game.id.text);
}

static io_path path_of(const player *p)
{
    return io_path_in(p->home.text, "%s", name_of(p).text);
}

static int saved_length(const player *p)
{
    struct stat status;
    ck_assert_int_eq(stat(path_of(p).text, &status), 0);
    return (int)status.st_size;
}

static int game_count(const io_path *home)
{
    int count;
    free(io_list_games(home, &count));
    return count;
}

/* Opens the game in a new sitting. */
static void assert_saved(const io_path *home, game_id id, const char *cell, int digit)
{
    io_game_file file = io_game_file_for(home, id);
    game_state game;
    nonet_phrase problem = {""};
    REQUIRE(io_game_file_open(&file, &game, &problem) == IO_READ, "%s", problem.text);
    ck_assert_int_eq(game.cells[cell_at(cell)].digit, digit);
    io_game_file_release(&file);
    game_free(&game);
}

typedef struct {
    int length, made, count;
    game_cell cells[81];
} shown_position;

static shown_position position_of(const game_state *game, int length)
{
    shown_position shown = {length, game->history.made, game->history.count};
    memcpy(shown.cells, game->cells, sizeof shown.cells);
    return shown;
}

static void assert_at(const game_state *game, const shown_position *shown, int cut)
{
    REQUIRE(game->history.made == shown->made && game->history.count == shown->count, "cut at %d",
            cut);
    for (int cell = 0; cell < 81; cell++)
        REQUIRE(game_cells_equal(&game->cells[cell], &shown->cells[cell]), "cut at %d", cut);
}

TEST(a_journal_cut_at_any_byte_has_every_whole_record)
{
    const char *const keys[] = {"r1c3 4", "a", "r1c4 p 2", "u",      "u",       "U", "p 6",
                                "u",      "u", "u",        "r2c2 7", "H Enter", "S", "u"};
    shown_position shown[COUNT_OF(keys) + 1];
    player *p = player_open(CLASSIC);
    shown[0] = position_of(&p->model.game, saved_length(p));
    for (int i = 0; i < COUNT_OF(keys); i++) {
        press(p, keys[i]);
        shown[i + 1] = position_of(&p->model.game, saved_length(p));
    }
    nonet_buffer whole = {0};
    nonet_buffer_put(&whole, folder_read(&p->home, name_of(p).text));
    player_close(p);

    /* A power cut can also leave zeros in place of what was lost. */
    for (int cut = shown[0].length, last = 0; cut <= whole.length; cut++) {
        last += last < COUNT_OF(keys) && cut == shown[last + 1].length;
        for (int zeros = 0; zeros <= 100; zeros += 100) {
            nonet_buffer text = {0};
            nonet_buffer_add(&text, whole.bytes, (size_t)cut);
            nonet_buffer_repeat(&text, '\0', zeros);
            game_state game;
            nonet_phrase problem = {""};
            REQUIRE(io_parse_game("game", &text, &game, &(int){0}, &problem) == IO_READ,
                    "cut at %d: %s", cut, problem.text);
            assert_at(&game, &shown[last], cut);
            game_free(&game);
            nonet_buffer_free(&text);
        }
    }
    nonet_buffer_free(&whole);
}

TEST(play_goes_on_after_a_torn_record)
{
    player *p = player_open(CLASSIC);
    press(p, "r1c3 4");
    int first = saved_length(p);
    press(p, "r1c4 6");
    int length = saved_length(p);
    nonet_phrase name = name_of(p);
    nonet_buffer whole = {0};
    nonet_buffer_put(&whole, folder_read(&p->home, name.text));
    io_path home = p->home;
    player_close(p);
    for (int cut = length - 1; cut > first; cut -= 7) {
        whole.bytes[cut] = '\0';
        folder_write(&home, name.text, whole.bytes);
        p = player_resume(&home);
        press(p, "r2c2 7");
        player_close(p);
        p = player_resume(&home);
        assert_cell(p, "r1c3", "4");
        assert_cell(p, "r1c4", "");
        assert_cell(p, "r2c2", "7");
        player_close(p);
    }
    nonet_buffer_free(&whole);
}

TEST(a_move_is_a_small_append_and_snapshots_bound_the_file)
{
    player *p = player_open(CLASSIC);
    press(p, "r1c3 4");
    int snapshots = 0;
    for (int i = 0; i < 600; i++) {
        int before = saved_length(p);
        press(p, i % 2 ? "U" : "u");
        int growth = saved_length(p) - before;
        snapshots += growth < 0;
        ck_assert_int_lt(growth, 256);
        ck_assert_int_lt(saved_length(p), 40000);
    }
    ck_assert(snapshots >= 2 && snapshots <= 4);
    io_path home = p->home;
    game_id id = p->model.game.id;
    player_close(p);
    assert_saved(&home, id, "r1c3", 4);
}

TEST(an_impossible_move_is_named_by_its_line)
{
    const char *const moves[] = {
        "3 enter r1c3 r1c3=d4", "1 enter r1c1 r1c1=d4", "1 enter r1c3=dA",  "1 enter r1c3=d12",
        "1 paint r1c3=d4",      "1 enter r1c3=d4z1",    "1 enter r10c3=d4", "1 mark r1c3=n1x1"};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        player *p = player_open(CLASSIC);
        nonet_buffer text = {0};
        io_write_snapshot(&p->model.game, 1, &text);
        nonet_buffer_print(&text, "%s\n", moves[i]);
        io_write_record(&p->model.game, 0, 2, &text);
        game_state game;
        nonet_phrase problem = {""};
        REQUIRE(io_parse_game("game", &text, &game, &(int){0}, &problem) == IO_UNREADABLE, "%s",
                moves[i]);
        ck_assert_str_eq(problem.text, "game: damaged: the move on line 3 is impossible");
        nonet_buffer_free(&text);
        player_close(p);
    }
}

/* No lock can be made while a folder is in its place, as none can on a read-only disk. */
TEST(two_copies_that_opened_a_game_without_its_lock_both_keep_their_work)
{
    player *first = player_open(CLASSIC);
    io_path home = first->home;
    game_id id = first->model.game.id;
    io_path lock = io_path_in(home.text, "games/%s.lock", id.text);
    player_close(first);
    ck_assert(unlink(lock.text) == 0 && mkdir(lock.text, 0700) == 0);
    first = player_resume(&home);
    player *second = player_resume(&home);
    ck_assert_str_eq(second->model.game.id.text, id.text);
    assert_shows(second, "not saved");
    ck_assert_int_eq(rmdir(lock.text), 0);

    press(first, "r1c3 1 q");
    player_close(first);
    press(second, "r1c3 2");
    assert_shows(second, "Saved as a copy");
    game_id copy = second->model.game.id;
    player_close(second);
    assert_saved(&home, id, "r1c3", 1);
    assert_saved(&home, copy, "r1c3", 2);
}

TEST(a_file_that_replaces_the_save_is_kept)
{
    const char *const endings[] = {"H Enter", "q", "N Enter", "S N Enter"};
    for (int i = 0; i < COUNT_OF(endings); i++) {
        player *p = player_resume((io_path[]){folder_new()});
        nonet_phrase name = name_of(p);
        folder_write(&p->home, name.text, "{\"version\": 9}\n");
        press(p, endings[i]);
        ck_assert_str_eq(folder_read(&p->home, name.text), "{\"version\": 9}\n");
        ck_assert_int_eq(game_count(&p->home), 2);
        player_close(p);
    }
}

TEST(a_link_that_leads_nowhere_is_left_alone)
{
    io_path home = folder_new();
    io_path away = folder_new();
    io_path target = io_path_in(away.text, "daily.json");
    io_path link = io_path_in(home.text, "games/%s.json", game_daily_id(TODAY).text);
    ck_assert(io_make_folders(io_parent_of(link.text).text) &&
              symlink(target.text, link.text) == 0);
    player *p = player_launch(&home, &(game_launch){.kind = GAME_DAILY});
    ck_assert(!io_exists(target.text));
    folder_write(&away, "daily.json", "newer work");
    press(p, "H Enter q");
    assert_hides(p, "not saved");
    player_close(p);
    ck_assert_str_eq(folder_read(&away, "daily.json"), "newer work");
    p = player_resume(&home);
    ck_assert(p->model.game.daily == TODAY && p->model.game.history.made == 1);
    player_close(p);
}

TEST(saving_resumes_after_the_folder_is_deleted)
{
    player *p = player_open(CLASSIC);
    press(p, "r1c3 4");
    io_path home = p->home;
    game_id id = p->model.game.id;
    ck_assert(unlink(path_of(p).text) == 0 &&
              unlink(io_path_in(home.text, "games/%s.lock", id.text).text) == 0 &&
              rmdir(io_path_in(home.text, "games").text) == 0);
    unlink(io_path_in(home.text, ".lock").text);
    unlink(io_path_in(home.text, "statistics.json").text);
    ck_assert_int_eq(rmdir(home.text), 0);
    press(p, "r1c4 6");
    assert_hides(p, "not saved");
    player *second = player_resume(&home);
    assert_shows(second, "open in another window");
    player_close(second);
    player_close(p);
    assert_saved(&home, id, "r1c3", 4);
    assert_saved(&home, id, "r1c4", 6);
}

TEST(the_list_reads_only_the_games_in_view)
{
    player *p = player_open(CLASSIC);
    press(p, "r1c3 4");
    for (int i = 0; i < 200; i++) {
        nonet_buffer text = {0};
        p->model.game.clock_ms = 1000 * (int64_t)i;
        io_write_snapshot(&p->model.game, i + 1, &text);
        folder_write(&p->home, nonet_phrase_of("games/%d.json", i).text, text.bytes);
        nonet_buffer_free(&text);
    }
    press(p, "m 3");
    assert_shows(p, "Easy 50 to go, 3:19");
    ck_assert(!p->model.saved_games[100].is_loaded);
    press(p, "Up");
    assert_shows(p, "Easy 50 to go, 0:01");
    player_close(p);
}

TEST(saving_resumes_after_the_folder_is_moved_away)
{
    player *p = player_open(CLASSIC);
    press(p, "r1c3 4");
    io_path home = p->home;
    game_id id = p->model.game.id;
    ck_assert_int_eq(rename(home.text, folder_new().text), 0);
    press(p, "r1c4 6");
    player_close(p);
    assert_saved(&home, id, "r1c3", 4);
    assert_saved(&home, id, "r1c4", 6);
}
