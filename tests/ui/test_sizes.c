#include <unistd.h>

#include "support/folder.h"
#include "support/player.h"

static player *open_size(int size, nonet_level level)
{
    io_path home = folder_new();
    return player_launch(&home, &(game_launch){.kind = GAME_NEW,
                                               .shape = nonet_shape_for(size),
                                               .level = level,
                                               .seeded = true});
}

TEST(hints_alone_finish_every_size_at_80x23)
{
    const int sizes[] = {4, 6, 12, 16};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        player *p = open_size(sizes[i], i < 2 ? (nonet_level)i : NONET_HARD);
        p->persistence.file.state =
            (io_path){""}; /* a save for each of so many moves would be slow */
        assert_shows(p, nonet_phrase_of("%dx%d", sizes[i], sizes[i]).text);
        for (int hints = 0; hints < 600 && !game_is_complete(&p->model.game); hints++) {
            press(p, "H Enter");
            REQUIRE(p->model.play.hint.tutor.step.technique->level <= NONET_HARD, "a reveal");
        }
        nonet_grid grid = game_grid(&p->model.game);
        ck_assert(solves(&grid, &p->model.game.puzzle.givens));
        player_close(p);
    }
}

TEST(letters_are_digits_on_a_large_board_and_their_commands_move)
{
    player *p = open_size(16, NONET_EASY);
    assert_shows(p, "M fill  K check  O only");
    press(p, "Tab c");
    int cell = p->model.game.view.cursor;
    ck_assert_int_eq(p->model.game.cells[cell].digit, 12);
    ck_assert(!p->model.game.aided);
    press(p, "x Space a g");
    ck_assert_int_eq(p->model.game.cells[cell].notes, nonet_bit(10) | nonet_bit(16));

    io_path home = p->home;
    player_close(p);
    p = player_resume(&home);
    assert_shows(p, "Cell: AG");
    press(p, "S");
    assert_shows(p, "Solved");
    press(p, "N Left Left Enter a");
    ck_assert_int_eq(p->model.game.puzzle.geometry.size, 9);
    ck_assert_int_eq(p->model.game.history.moves[0].kind, GAME_FILL_NOTES);
    player_close(p);
}

TEST(a_small_board_refuses_digits_and_levels_that_it_lacks)
{
    player *p = open_size(4, NONET_EASY);
    press(p, "Tab 5");
    assert_shows(p, "digits are 1 to 4");
    ck_assert_int_eq(p->model.game.history.count, 0);
    press(p, "N 3");
    assert_shows(p, "no hard games");
    player_close(p);
}

TEST(the_editor_takes_the_size_of_what_is_pasted)
{
    player *p = player_open(CLASSIC);
    press(p, "E r9c9");
    send(p, (ui_event){UI_EVENT_PASTE, .text = "1 . . .\r. . 2 .\r. 3 . .\r. . . 4\r"});
    press(p, "Enter");
    ck_assert_int_eq(p->model.game.puzzle.geometry.size, 4);
    player_close(p);
}

TEST(an_export_replaces_no_file)
{
    player *p = player_open(CLASSIC);
    ck_assert_int_eq(chdir(p->home.text), 0);
    press(p, "r1c3 4 X 2");
    assert_shows(p, "nonet-1.txt");
    press(p, "3 4 2");
    ck_assert_str_eq(folder_read(&p->home, "nonet-1.txt"), CLASSIC "\n");
    assert_contains(folder_read(&p->home, "nonet-2.txt"), "5 3 4 . 7 . . . .\n6 ");
    player_close(p);
}

TEST(a_6x6_gets_large_cells_and_a_16x16_whole_counts)
{
    player *p = player_launch(&(io_path){""}, &(game_launch){GAME_NEW, {2, 3}});
    assert_shows(p, "┏━━━━━━━━━━━━━━━━━━━━━━━┳");
    player_close(p);
    game_compact_puzzle own = {{.shape = {4, 4}, .cells = {1}}};
    p = player_launch(&(io_path){""},
                      &(game_launch){.kind = GAME_OWN, .puzzles = &own, .puzzle_count = 1});
    assert_shows(p, "15 16 16 16");
    player_close(p);
}
