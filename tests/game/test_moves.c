#include "game/analysis.h"
#include "game/moves.h"
#include "game/notes.h"
#include "support/test.h"

static game_state game;

static void start(const char *puzzle)
{
    nonet_grid givens = grid_of(puzzle);
    game_start(&game, classic(&givens), NONET_EASY);
    ck_assert(game_prepare_review(&game, NONET_UNLIMITED));
}

static game_cell *at(const char *name)
{
    return &game.cells[cell_at(name)];
}

static void enter(const char *name, int digit)
{
    ck_assert_int_eq(game_enter(&game, cell_at(name), digit, true), GAME_MOVED);
}

TEST(givens_never_change)
{
    start(CLASSIC);
    ck_assert_int_eq(game_enter(&game, 0, 1, true), GAME_UNCHANGED);
    ck_assert_int_eq(game_erase(&game, &(game_selection){1, {0}}), GAME_UNCHANGED);
    ck_assert_int_eq(game_toggle_note(&game, &(game_selection){1, {0}}, 1), GAME_UNCHANGED);
    ck_assert_int_eq(game.history.count, 0);
}

TEST(a_digit_cleans_marks_and_undo_brings_them_back)
{
    start(CLASSIC);
    game_fill_notes(&game);
    nonet_set before = at("r2c3")->notes;
    ck_assert_uint_eq(before, nonet_bit(2) | nonet_bit(4) | nonet_bit(7));
    enter("r1c3", 4);
    ck_assert_uint_eq(at("r2c3")->notes, before & ~nonet_bit(4));
    ck_assert_uint_eq(at("r2c3")->removed, 0);
    game_history_undo(&game.history, game.cells);
    ck_assert_uint_eq(at("r2c3")->notes, before);
}

TEST(a_clashing_digit_cleans_nothing)
{
    start(CLASSIC);
    game_fill_notes(&game);
    enter("r1c3", 7);
    ck_assert(nonet_has(at("r2c3")->notes, 7));
}

TEST(only_a_mark_taken_away_is_an_elimination)
{
    start(CLASSIC);
    game_toggle_note(&game, &(game_selection){1, {cell_at("r1c3")}}, 1);
    ck_assert_uint_eq(game_position(&game).removed[cell_at("r1c3")], 0);
    game_toggle_note(&game, &(game_selection){1, {cell_at("r1c4")}}, 2);
    game_toggle_note(&game, &(game_selection){1, {cell_at("r1c3")}}, 1);
    ck_assert_uint_eq(game_position(&game).removed[cell_at("r1c3")], nonet_bit(1));
    game_fill_notes(&game);
    ck_assert_uint_eq(at("r1c3")->notes, nonet_bit(2) | nonet_bit(4));
}

TEST(a_new_move_drops_the_redo)
{
    start(CLASSIC);
    enter("r1c3", 4);
    game_history_undo(&game.history, game.cells);
    enter("r1c4", 6);
    ck_assert_ptr_null(game_history_redo(&game.history, game.cells));
    ck_assert_int_eq(at("r1c3")->digit, 0);
}

TEST(going_back_stops_before_the_first_mistake)
{
    start(CLASSIC);
    game_toggle_note(&game, &(game_selection){1, {cell_at("r2c3")}}, 2);
    enter("r1c4", 6);
    enter("r1c3", 2);
    enter("r1c6", 8);
    game_go_back(&game, NONET_UNLIMITED);
    ck_assert_int_eq(at("r1c4")->digit, 6);
    ck_assert_int_eq(at("r1c3")->digit + at("r1c6")->digit, 0);
    ck_assert_uint_eq(at("r2c3")->notes, nonet_bit(2));
}

TEST(either_of_two_solutions_is_right)
{
    for (int digit = 1; digit <= 3; digit += 2) {
        start(TWO_SOLUTIONS);
        enter("r4c6", digit);
        ck_assert(game_prepare_review(&game, NONET_UNLIMITED));
        ck_assert_int_eq(game_review_of(&game).wrong_digits, 0);
        game_solve(&game);
        ck_assert_int_eq(at("r4c6")->digit, digit);
        ck_assert(game_is_complete(&game));
        game_free(&game);
    }
}

TEST(a_win_supersedes_giving_up_and_then_stands)
{
    start(CLASSIC);
    game_solve(&game);
    ck_assert(game_set_result(&game, 1));
    game_history_undo(&game.history, game.cells);
    for (int cell = 0; cell < 81; cell++)
        game_enter(&game, cell, game.analysis.diagnosis.solution.cells[cell], true);
    ck_assert(game_set_result(&game, 2));
    ck_assert(!game_set_result(&game, 3));
    ck_assert_int_eq(game.result.day, 2);
}
