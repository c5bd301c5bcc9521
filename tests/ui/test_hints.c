#include "core/format/writer.h"
#include "game/deal.h"
#include "support/player.h"

TEST(a_hint_nudges_then_explains_then_applies)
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
    assert_shows(p, nonet_phrase_of("%s is %c", name.text, digit).text);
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
    press(p, "H");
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
