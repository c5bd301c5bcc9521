/* The screens around the board: watch, editor, menus, settings and help. */
#include "core/format/writer.h"
#include "io/worker.h"
#include "support/player.h"

static void paste(player *p, const char *text)
{
    send(p, (ui_event){.kind = UI_EVENT_PASTE, .text = text});
}

TEST(watching_logic_names_each_step)
{
    player *p = player_open(CLASSIC);
    press(p, "W 1");
    assert_shows(p, "Hidden single step 1");
    wait_ms(p, 2000);
    assert_shows(p, "step 2");
    press(p, "Space");
    wait_ms(p, 2000);
    press(p, "Right");
    assert_shows(p, "step 3");
    press(p, "+ + Space");
    wait_ms(p, 500);
    assert_shows(p, "step 4");
    press(p, "Enter");
    assert_shows(p, "It took 51 steps");
    press(p, "Esc");
    assert_cell(p, "r1c3", "");
    player_close(p);
}

TEST(watching_the_backtracker_counts_tries_and_retreats)
{
    player *p = player_open(CLASSIC);
    press(p, "W 2 Right");
    assert_shows(p, "Try 1 in r1c3");
    press(p, "Right Right Right Right Right");
    assert_shows(p, "Retreat from r1c8");
    assert_shows(p, "Tries 5, retreats 1");
    press(p, "Enter");
    assert_shows(p, "Solved");
    assert_cell(p, "r1c3", "4");
    player_close(p);
}

TEST(the_editor_advances_and_judges_as_you_type)
{
    player *p = player_open(CLASSIC);
    press(p, "E 5 0 5");
    assert_shows(p, "5 twice in row 1: r1c1 and r1c3");
    press(p, "Enter");
    assert_shows(p, "Mend it first");
    press(p, "Backspace");
    assert_shows(p, "Several solutions");
    press(p, "R");
    for (const char *cell = CLASSIC; *cell; cell++)
        press(p, nonet_phrase_of("%c", *cell).text);
    assert_shows(p, "one solution. Level: easy");
    press(p, "S");
    assert_cell(p, "r1c3", "4⁺");
    player_close(p);
}

TEST(a_paste_is_a_puzzle_and_never_commands)
{
    player *p = player_open(TWO_SOLUTIONS);
    paste(p, "qS");
    assert_shows(p, "no puzzle found");
    ck_assert(!p->exited);
    nonet_grid puzzle = grid_of(CLASSIC);
    paste(p, "53..7....\r6..195...\r.98....6.\r8...6...3\r4..8.3..1\r7...2...6\r"
             ".6....28.\r...419..5\r....8..79\r");
    press(p, "Enter");
    ck_assert(nonet_grid_equal(&p->model.game.puzzle.givens, &puzzle));
    player_close(p);
}

TEST(several_puzzles_open_a_list)
{
    io_path home = folder_new();
    game_compact_puzzle puzzles[] = {{grid_of(NO_SOLUTION)}, {grid_of(CLASSIC)}};
    player *p = player_launch(
        &home, &(game_launch){.kind = GAME_OWN, .puzzles = puzzles, .puzzle_count = 2});
    assert_shows(p, "no solution");
    press(p, "Down Enter");
    ck_assert(nonet_grid_equal(&p->model.game.puzzle.givens, &puzzles[1].givens));
    player_close(p);
}

TEST(a_new_game_keeps_the_old_one_in_the_list)
{
    player *p = player_open(CLASSIC);
    press(p, "r1c3 4 N 3");
    assert_shows(p, "Hard");
    press(p, "m 3");
    assert_shows(p, "50 to go");
    press(p, "Enter");
    assert_cell(p, "r1c3", "4");
    player_close(p);
}

TEST(the_daily_puzzle_depends_on_the_date_alone)
{
    player *first = player_open(CLASSIC);
    player *second = player_open(TWO_SOLUTIONS);
    press(first, "m 2");
    press(second, "m 2");
    assert_shows(first, "Daily");
    ck_assert(
        nonet_grid_equal(&first->model.game.puzzle.givens, &second->model.game.puzzle.givens));
    second->model.today++;
    press(second, "m 2");
    ck_assert(
        !nonet_grid_equal(&first->model.game.puzzle.givens, &second->model.game.puzzle.givens));
    player_close(first);
    player_close(second);
}

TEST(settings_take_effect_and_are_kept)
{
    player *p = player_open(CLASSIC);
    io_path home = p->home;
    press(p, "m 6 2 3 4 q");
    player_close(p);
    p = player_resume(&home);
    press(p, "a r1c3 2");
    assert_cell(p, "r1c3", "2✗");
    assert_cell(p, "r2c3", "!²⁴⁷");
    assert_hides(p, "0:00");
    player_close(p);
}

TEST(rebound_keys_work_and_show_in_help)
{
    io_path home = folder_new();
    folder_write(&home, "settings.json",
                 "{\"version\": 1, \"keys\": {\"hint\": [\"F2\", \"u\"], \"fly\": \"y\"}}");
    player *p = player_resume(&home);
    assert_shows(p, "there is no action called \"fly\"");
    press(p, "H");
    assert_hides(p, "Look at");
    press(p, "u");
    assert_shows(p, "Look at");
    press(p, "?");
    assert_shows(p, "F2 u Hint");
    player_close(p);
}

TEST(help_has_the_plain_keys_in_groups_and_then_the_tools_and_signs)
{
    player *p = player_open(CLASSIC);
    press(p, "F1");
    assert_shows(p, "Save and quit");
    assert_shows(p, "Playing When you are stuck Arrows kjhl Move H Hint");
    assert_hides(p, "bookmark");
    press(p, ">");
    assert_shows(p, "Tools for hard puzzles Signs on the board");
    assert_shows(p, "Supposed false");
    player_close(p);
}

TEST(the_watch_key_line_shows_the_speed)
{
    player *p = player_open(CLASSIC);
    press(p, "W Enter +");
    assert_shows(p, "+ faster (3/7)");
    player_close(p);
}

TEST(a_hidden_board_takes_no_keys)
{
    player *p = player_open(CLASSIC);
    resize(p, 10, 5);
    press(p, "Tab 4 S a");
    ck_assert_int_eq(p->model.game.history.count, 0);
    player_close(p);
}

TEST(a_game_put_away_can_be_had_back)
{
    player *p = player_open(CLASSIC);
    press(p, "r1c3 4 N Enter m 3 x");
    assert_shows(p, "Put away");
    assert_hides(p, "to go");
    press(p, "u");
    assert_cell(p, "r1c3", "4");
    player_close(p);
}

static bool start_rating(player *p, io_worker *worker)
{
    return ui_next_task(&p->model) == GAME_RATE &&
           io_worker_start(worker, ui_game_on_screen(&p->model), GAME_RATE);
}

static void await_rating(player *p, io_worker *worker)
{
    ck_assert(io_worker_collect(worker, ui_game_on_screen(&p->model), 60000));
}

TEST(the_rating_appears_when_it_is_known_and_only_for_its_own_puzzle)
{
    player *p = player_open(CLASSIC);
    assert_shows(p, "Easy 0:00");
    io_worker worker = {0};
    ck_assert(start_rating(p, &worker));
    await_rating(p, &worker);
    assert_shows(p, "Easy, rated 1.2 0:00");
    game_example example;
    game_example_of(nonet_technique_named("nested-net"), 0, &example, NONET_UNLIMITED);
    paste(p, nonet_grid_to_symbols(&example.board.puzzle->givens).text);
    ck_assert(start_rating(p, &worker));
    assert_hides(p, "Rating");
    paste(p, CLASSIC);
    await_rating(p, &worker); /* of the puzzle before */
    assert_shows(p, "Rating: 1.2");
    player_close(p);
}
