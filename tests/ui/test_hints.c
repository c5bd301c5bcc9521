#include <string.h>

#include "core/format/writer.h"
#include "game/deal.h"
#include "support/player.h"

TEST(a_hint_nudges_then_lights_the_pattern_then_explains_then_applies)
{
    player *p = player_open(CLASSIC);
    press(p, "H");
    const nonet_highlight placed = p->model.play.hint.tutor.step.highlights[0];
    nonet_phrase name = nonet_cell_name(9, placed.cell);
    char digit = CLASSIC_SOLVED[placed.cell];
    assert_shows(p, "Hidden single");
    assert_shows(p, "Look at");
    assert_hides(p, name.text);
    assert_cell(p, name.text, "");

    press(p, "H");
    assert_shows(p, nonet_phrase_of("Where in this box can %c go?", digit).text);
    assert_shows(p, nonet_phrase_of("(%c)", digit).text);
    assert_cell(p, name.text, "");
    assert_hides(p, " back");

    press(p, "H");
    assert_shows(p, " back");
    assert_shows(p, nonet_phrase_of("This box has one place left for %c.", digit).text);
    assert_contains(cell_text(p, name.text), nonet_phrase_of("=%c", digit).text);
    ck_assert_int_eq(game_digit(&p->model.game, placed.cell), 0);

    press(p, "H");
    ck_assert_int_eq(game_digit(&p->model.game, placed.cell), digit - '0');
    press(p, "u H Enter");
    ck_assert_int_eq(game_digit(&p->model.game, placed.cell), digit - '0');
    player_close(p);
}

TEST(a_wrong_digit_comes_first_even_without_a_clash)
{
    player *p = player_open(CLASSIC);
    press(p, "r1c3 1 H");
    assert_shows(p, "One of your digits is wrong");
    assert_cell(p, "r1c3", "1");
    press(p, "H");
    assert_cell(p, "r1c3", "1✗");
    press(p, "H");
    assert_cell(p, "r1c3", "");
    player_close(p);
}

TEST(a_removed_true_mark_is_a_mistake_and_an_unwritten_one_is_not)
{
    player *p = player_open(CLASSIC);
    press(p, "r1c3 p 1 H");
    assert_hides(p, "Mistake");
    press(p, "4 r1c4 2 r1c3 4 H");
    assert_shows(p, "removed the true digit");
    press(p, "Enter");
    assert_cell(p, "r1c3", "¹⁴");
    player_close(p);
}

/* Follows hints until one eliminates, and returns its first elimination, with the hint open. */
static nonet_highlight reach_elimination(player *p)
{
    const nonet_step *step = &p->model.play.hint.tutor.step;
    for (press(p, "H"); nonet_step_count(step, NONET_ELIMINATE) == 0; press(p, "Enter H"))
        ck_assert(!game_is_complete(&p->model.game));
    const nonet_highlight *highlight = step->highlights;
    while (highlight->role != NONET_ELIMINATE)
        highlight++;
    return *highlight;
}

static player *open_from_bank(nonet_level level)
{
    nonet_grid puzzle = game_bank_at(level, 0);
    return player_open(nonet_grid_to_symbols(&puzzle).text);
}

TEST(a_hint_shows_its_candidates_to_a_player_without_marks)
{
    player *p = open_from_bank(NONET_HARD);
    nonet_highlight highlight = reach_elimination(p);
    press(p, "H H");
    assert_contains(cell_text(p, nonet_cell_name(9, highlight.cell).text),
                    nonet_phrase_of("×%d", nonet_lowest(highlight.digits)).text);
    player_close(p);
}

TEST(what_the_player_removed_is_not_hinted)
{
    player *p = open_from_bank(NONET_HARD);
    nonet_highlight highlight = reach_elimination(p);
    int digit = nonet_lowest(highlight.digits);
    press(p, nonet_phrase_of("a p %s %d H", nonet_cell_name(9, highlight.cell).text, digit).text);
    const game_hint *hint = &p->model.play.hint;
    ck_assert_int_eq(hint->kind, GAME_STEP_HINT);
    ck_assert(
        !nonet_has(nonet_step_digits(&hint->tutor.step, NONET_ELIMINATE, highlight.cell), digit));
    player_close(p);
}

TEST(h_alone_finishes_any_puzzle)
{
    for (nonet_level level = 0; level <= NONET_LEVEL_COUNT; level++) {
        player *p = level < NONET_LEVEL_COUNT ? open_from_bank(level) : player_open(TWO_SOLUTIONS);
        for (int presses = 0; presses < 5000 && !game_is_complete(&p->model.game); presses++)
            press(p, "H");
        nonet_grid grid = game_grid(&p->model.game);
        ck_assert(solves(&grid, &p->model.game.puzzle.givens));
        player_close(p);
    }
}

/* Its first three hints are singles; its next digit is one hidden triple away, and later ones
 * several steps. */
#define MASTER "..647....8....2........61.....8..56....1.3.7.2.8.......1.39...83.....74.485......"

TEST(a_removal_shows_at_once_and_then_as_the_notes_that_are_left)
{
    player *p = open_from_bank(NONET_HARD);
    nonet_highlight gone = reach_elimination(p);
    nonet_phrase name = nonet_cell_name(9, gone.cell);
    nonet_set left = p->model.play.hint.tutor.board.candidates[gone.cell] & ~gone.digits;
    press(p, "Enter");
    assert_contains(cell_text(p, name.text),
                    nonet_phrase_of("×%d", nonet_lowest(gone.digits)).text);
    press(p, "Down");
    assert_hides(p, "×");
    ck_assert_uint_eq(p->model.game.cells[gone.cell].notes, left);
    press(p, "u");
    assert_cell(p, name.text, "");
    player_close(p);
}

TEST(a_plan_counts_down_to_a_digit_in_the_box_that_it_names)
{
    player *p = player_open(MASTER);
    const nonet_tutor *tutor = &p->model.play.hint.tutor;
    for (press(p, "H"); nonet_steps_left(tutor) != 3; press(p, "Enter H"))
        ck_assert(!game_is_complete(&p->model.game));
    int goal = tutor->plan.steps[2].conclusions[0].cell;
    int box = goal / 27 * 3 + goal % 9 / 3 + 1;
    assert_shows(p, nonet_phrase_of("Two steps lead to a digit in box %d. First:", box).text);
    press(p, "Enter r9c9 H Esc H");
    assert_shows(p, nonet_phrase_of("One more step leads to a digit in box %d.", box).text);
    press(p, "Enter H");
    assert_hides(p, "to a digit");
    press(p, "Enter");
    ck_assert_int_ne(game_digit(&p->model.game, goal), 0);
    player_close(p);
}

TEST(of_equal_singles_the_hint_takes_one_near_the_cursor_or_of_the_lit_digit)
{
    player *p = player_open(CLASSIC);
    const nonet_step *step = &p->model.play.hint.tutor.step;
    press(p, "r9c9 H");
    ck_assert(nonet_placement(step).cell / 27 == 2 && nonet_placement(step).cell % 9 >= 6);
    press(p, "Esc r1c5 H");
    ck_assert_int_eq(nonet_placement(step).cell, cell_at("r1c6"));
    press(p, "Esc ] H");
    ck_assert_uint_eq(step->digits, nonet_bit(1));
    player_close(p);
}

static bool names_a_cell(player *p)
{
    for (int cell = 0; cell < 81; cell++) {
        if (strstr(screen_text(p), nonet_cell_name(9, cell).text))
            return true;
    }
    return false;
}

TEST(an_easy_or_medium_game_never_says_r4c6_and_a_hard_one_explains_it_first)
{
    for (nonet_level level = NONET_EASY; level <= NONET_HARD; level++) {
        player *p = player_launch(
            &(io_path){""}, &(game_launch){GAME_NEW, NONET_9X9, level, .seeded = true, .seed = 3});
        press(p, level < NONET_HARD ? "Tab 1 Tab 1 Tab Space 1 2 Space c" : "");
        for (int i = 0; i < 500 && !game_is_complete(&p->model.game) && !names_a_cell(p); i++) {
            assert_hides(p, "means row");
            press(p, "H");
        }
        if (level < NONET_HARD)
            REQUIRE(game_is_complete(&p->model.game), "%s", screen_text(p));
        else
            assert_shows(p, "r4c6 means row 4, column 6");
        player_close(p);
    }
}

TEST(why_walks_its_steps_on_a_copy_and_applies_them_as_one_move)
{
    player *p = player_open(CLASSIC);
    const game_hint *hint = &p->model.play.hint;
    press(p, "r1c3 w");
    int count = hint->tutor.plan.count;
    ck_assert(count > 2 && count < 20 && p->model.game.aided);
    assert_shows(p, nonet_phrase_of("It takes %d steps.", count).text);
    nonet_highlight first = nonet_placement(&hint->tutor.step);
    nonet_phrase name = nonet_cell_name(9, first.cell);
    press(p, "H");
    assert_shows(p, nonet_phrase_of("Step 2 of %d", count).text);
    assert_contains(cell_text(p, name.text),
                    nonet_phrase_of("%c", CLASSIC_SOLVED[first.cell]).text);
    press(p, "H < <");
    assert_contains(cell_text(p, name.text), "=");
    press(p, "Esc");
    ck_assert_int_eq(p->model.game.history.count, 0);

    press(p, "w Enter");
    assert_shows(
        p, nonet_phrase_of("All %d steps are made, and %d cells are filled.", count, count).text);
    ck_assert(game_digit(&p->model.game, cell_at("r1c3")) == 4 &&
              game_digit(&p->model.game, first.cell));
    ck_assert_int_eq(p->model.game.history.count, 1);
    player_close(p);
}

TEST(why_answers_about_a_lit_digit_an_entry_a_given_and_a_mistake)
{
    player *p = player_open(CLASSIC);
    press(p, "w");
    assert_shows(p, "That digit is a given.");
    ck_assert(!p->model.game.aided);
    press(p, "r1c3 [ [ [ w");
    assert_shows(p, "Row 1 column 3 is not 7: row 1 has one already, in row 1 column 5.");
    press(p, "Esc ] w");
    assert_shows(p, "Why is the cell marked \"?\" not 1?");
    press(p, "Esc Esc r1c6 8 w");
    assert_shows(p, "This box has one place left for 8.");
    press(p, "r1c3 1 w");
    assert_shows(p, "One of your digits is wrong");
    player_close(p);
}

TEST(i_lists_the_steps_there_are_and_shows_the_one_that_is_picked)
{
    player *p = player_open(MASTER);
    press(p, "H Enter H Enter H Enter i");
    assert_shows(p, "Pointing");
    click_text(p, "4, 6 and 7 in box 3");
    assert_shows(p, "Hidden triple 1/3");
    press(p, "Enter");
    ck_assert(nonet_has(p->model.game.cells[cell_at("r3c9")].removed, 2));
    player_close(p);
}
