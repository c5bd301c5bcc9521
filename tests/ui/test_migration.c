/* Files of version 1 become version 2 at their next change, with nothing lost. */
#include <glob.h>
#include <string.h>

#include "io/journal.h"
#include "io/statistics_file.h"
#include "support/player.h"

static const io_path version_1 = {FIXTURES "/version-1"};

static game_state read_game(const char *path)
{
    nonet_buffer text = {0};
    game_state game;
    nonet_phrase problem = {""};
    REQUIRE(io_read_file(path, &text, &problem) == IO_READ &&
                io_parse_game(path, &text, &game, &(int){0}, &problem) == IO_READ,
            "%s", problem.text);
    nonet_buffer_free(&text);
    return game;
}

static void assert_same_progress(const game_state *old, const game_state *game)
{
    ck_assert(nonet_grid_equal(&old->puzzle.givens, &game->puzzle.givens));
    ck_assert(old->level == game->level && old->daily == game->daily && old->own == game->own);
    ck_assert(old->clock_ms == game->clock_ms && old->aided == game->aided);
    ck_assert(old->result.outcome == game->result.outcome && old->result.day == game->result.day &&
              old->result.clock_ms == game->result.clock_ms);
    ck_assert(old->view.cursor == game->view.cursor &&
              old->view.note_mode == game->view.note_mode &&
              old->view.prefers_notes_layout == game->view.prefers_notes_layout);
    ck_assert(old->history.count == game->history.count && old->history.made == game->history.made);
}

static void assert_same_history(game_state *old, game_state *game)
{
    while (game_history_redo(&old->history, old->cells))
        game_history_redo(&game->history, game->cells);
    for (int i = old->history.count - 1; i >= 0; i--) {
        ck_assert(old->history.moves[i].kind == game->history.moves[i].kind &&
                  old->history.moves[i].cell == game->history.moves[i].cell);
        for (int cell = 0; cell < old->puzzle.geometry.cell_count; cell++)
            REQUIRE(game_cells_equal(&old->cells[cell], &game->cells[cell]), "move %d", i);
        game_history_undo(&old->history, old->cells);
        game_history_undo(&game->history, game->cells);
    }
}

TEST(each_game_is_the_same_as_a_journal)
{
    glob_t found;
    ck_assert_int_eq(glob(FIXTURES "/version-1/*/*.json", 0, NULL, &found), 0);
    ck_assert_uint_eq(found.gl_pathc, 11);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        io_path home = folder_new();
        const char *name = found.gl_pathv[i] + strlen(version_1.text) + 1;
        folder_write(&home, "games/a.json", folder_read(&version_1, name));
        player_close(player_resume(&home));
        ck_assert_ptr_nonnull(strstr(folder_read(&home, "games/a.json"), "{\"version\":2,"));

        game_state old = read_game(found.gl_pathv[i]);
        game_state game = read_game(io_path_in(home.text, "games/a.json").text);
        assert_same_progress(&old, &game);
        assert_same_history(&old, &game);
        game_free(&old);
        game_free(&game);
    }
    globfree(&found);
}

static game_statistics statistics_in(const io_path *home, int size)
{
    game_statistics statistics;
    nonet_phrase problem = {""};
    REQUIRE(io_read_statistics(home, (game_kind){size}, TODAY + 1, &statistics, &problem), "%s",
            problem.text);
    return statistics;
}

static void give_up_a_game(const io_path *home)
{
    player *p = player_launch(home, &(game_launch){GAME_NEW, NONET_9X9, NONET_MASTER});
    press(p, "S");
    assert_hides(p, "not saved");
    player_close(p);
}

static bool same_times(game_times a, game_times b)
{
    return a.wins == b.wins && a.best_ms == b.best_ms && a.median_ms == b.median_ms;
}

TEST(statistics_keep_every_figure)
{
    io_path home = folder_new();
    folder_write(&home, "statistics.json", folder_read(&version_1, "statistics.json"));
    give_up_a_game(&home);
    ck_assert_ptr_nonnull(strstr(folder_read(&home, "statistics.json"), "{\"version\":2}\n"));
    for (int size = 4; size <= 9; size += 5) {
        game_statistics old = statistics_in(&version_1, size);
        game_statistics now = statistics_in(&home, size);
        old.levels[NONET_MASTER].played += size == 9;
        ck_assert(old.levels[NONET_EASY].played > 0 && old.streak == now.streak &&
                  old.best_streak == now.best_streak);
        for (int level = 0; level < NONET_LEVEL_COUNT; level++)
            ck_assert(old.levels[level].played == now.levels[level].played &&
                      same_times(old.levels[level].unaided, now.levels[level].unaided) &&
                      same_times(old.levels[level].aided, now.levels[level].aided));
    }
}

TEST(a_torn_line_of_the_statistics_loses_only_itself)
{
    const char whole[] = "{\"version\":2}\nmaster 9 won 5000 2026-12-25 a\n"
                         "master 9 won 4000 2026-12-25 b\n";
    io_path home = folder_new();
    for (int cut = (int)strlen(whole) - 31; cut < (int)strlen(whole); cut++) {
        folder_write(&home, "statistics.json", nonet_phrase_of("%.*s", cut, whole).text);
        give_up_a_game(&home);
        game_level_figures figures = statistics_in(&home, 9).levels[NONET_MASTER];
        REQUIRE(figures.played == 2 && figures.unaided.best_ms == 5000, "cut at %d", cut);
    }
}
