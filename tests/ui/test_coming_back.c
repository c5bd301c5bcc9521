/* A file of puzzles over several sittings, and what follows a finish. */
#include "support/player.h"

#define SOLVED_BUT_TWO \
    "5346789126721953481983425678597614234268537917139248569615372842874196353452861.."

static game_compact_puzzle puzzles[3];

static player *open_collection(const io_path *home)
{
    puzzles[0].givens = grid_of(SOLVED_BUT_TWO);
    puzzles[1].givens = puzzles[2].givens = grid_of(CLASSIC);
    puzzles[2].givens.cells[2] = 4;
    return player_launch(home,
                         &(game_launch){.kind = GAME_OWN, .puzzles = puzzles, .puzzle_count = 3});
}

TEST(a_collection_remembers_what_is_solved_and_what_is_in_progress)
{
    io_path home = folder_new();
    player *p = open_collection(&home);
    press(p, "Enter r9c8 7 r9c9");
    wait_ms(p, 65000);
    press(p, "9");
    assert_shows(p, "Enter plays the next");
    press(p, "Enter r1c4 6 q");
    player_close(p);

    p = open_collection(&home);
    assert_shows(p, "Puzzle 1 solved in 1:05");
    assert_shows(p, "Puzzle 2 50 to go, 0:00");
    assert_shows(p, "Puzzle 3 31 givens");
    press(p, "3 m Up Enter 2");
    assert_cell(p, "r1c4", "6");
    press(p, "q");
    player_close(p);

    p = open_collection(&home);
    ck_assert_int_eq(p->model.selected, 1);
    press(p, "3 S Enter");
    assert_shows(p, "Puzzle 3 solution shown");
    player_close(p);
}

TEST(the_menu_keeps_its_numbers_with_a_file)
{
    io_path home = folder_new();
    player *p = open_collection(&home);
    press(p, "Enter m");
    assert_shows(p, "9 Export");
    press(p, "5");
    assert_shows(p, "Unaided");
    player_close(p);
}

static void win(player *p, int milliseconds)
{
    wait_ms(p, milliseconds);
    const nonet_grid *solution = &p->model.game.analysis.diagnosis.solution;
    for (int cell = 0; cell < 16; cell++) {
        p->model.game.view.cursor = cell;
        send(p, (ui_event){UI_EVENT_KEY, '0' + solution->cells[cell]});
    }
}

TEST(a_finish_is_set_against_the_best_and_enter_deals_another)
{
    io_path home = folder_new();
    player *p = player_launch(&home, &(game_launch){GAME_NEW, {2, 2}});
    win(p, 20000);
    assert_hides(p, "best");
    press(p, "Enter");
    ck_assert(p->model.game.puzzle.geometry.size == 4 && p->model.game.history.count == 0);
    win(p, 30000);
    assert_shows(p, "with no help. Your best at easy is 0:20.");
    press(p, "Enter c");
    win(p, 5000);
    assert_shows(p, "with some help. Your best at easy is 0:20.");
    player_close(p);
}
