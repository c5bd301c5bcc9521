#include "core/format/writer.h"
#include "core/hint/hint.h"
#include "support/player.h"

/* A game whose next hint is of this technique. */
static player *open_before(const char *id)
{
    game_example example;
    game_example_of(nonet_technique_named(id), 0, &example, NONET_UNLIMITED);
    player *p = player_open(nonet_grid_to_symbols(&example.board.puzzle->givens).text);
    nonet_position position = nonet_board_position(&example.board);
    for (int cell = 0; cell < 81; cell++) {
        p->model.game.cells[cell].digit =
            position.puzzle->givens.cells[cell] ? 0 : position.grid.cells[cell];
        p->model.game.cells[cell].removed = position.removed[cell];
    }
    return p;
}

static const char *text_at(player *p, int cell)
{
    return cell_text(p, nonet_cell_name(9, cell).text);
}

static int first_with(const nonet_step *step, nonet_role role)
{
    return nonet_first_cell(nonet_step_cells(step, role));
}

TEST(pattern_fin_and_elimination_differ_without_colour)
{
    player *p = open_before("finned-x-wing");
    const nonet_step *step = &p->model.play.hint.tutor.step;
    press(p, "H");
    assert_hides(p, "×");
    press(p, "H");
    int digit = nonet_lowest(step->digits);
    assert_contains(text_at(p, first_with(step, NONET_FIN)), nonet_phrase_of("^%d", digit).text);
    assert_contains(text_at(p, first_with(step, NONET_ELIMINATE)),
                    nonet_phrase_of("×%d", digit).text);
    assert_contains(text_at(p, first_with(step, NONET_PATTERN)), nonet_phrase_of("%d", digit).text);
    player_close(p);
}

TEST(a_chain_is_walked_one_link_a_key)
{
    player *p = open_before("x-chain");
    const nonet_step *step = &p->model.play.hint.tutor.step;
    press(p, "H");
    ck_assert_int_ge(step->claim_count, 4);
    for (const nonet_claim *link = step->claims; link < step->claims + step->claim_count; link++) {
        press(p, "H");
        assert_contains(text_at(p, nonet_first_cell(link->cells)), link->holds ? "+" : "~");
        assert_hides(p, "×");
    }
    press(p, "H");
    assert_shows(p, "×");
    press(p, "<");
    assert_hides(p, "×");
    player_close(p);
}

TEST(the_hint_key_reads_every_page_before_it_applies)
{
    player *p = open_before("multi-colors-2");
    press(p, "H H");
    assert_shows(p, "H read on");
    for (int pages = 0; pages < 4 && shows(p, "H read on"); pages++)
        press(p, "H");
    assert_shows(p, "H apply");
    assert_shows(p, "r7c9 and r9c1 are not 5.");
    ck_assert_int_eq(p->model.game.history.count, 0);
    player_close(p);
}

TEST(a_slow_hint_can_be_awaited_or_cancelled)
{
    player *p = open_before("nested-net");
    game_hint *hint = &p->model.play.hint;
    game_hint_start(hint, &p->model.game);
    assert_shows(p, "Thinking");
    ck_assert_int_eq(ui_next_tick(&p->model), 0);
    press(p, "Esc");
    assert_hides(p, "Thinking");

    game_hint_start(hint, &p->model.game);
    while (ui_next_tick(&p->model) == 0)
        wait_ms(p, 1);
    assert_shows(p, "Nested net");
    player_close(p);
}

TEST(t_teaches_the_hints_technique_and_returns_to_the_hint)
{
    player *p = open_before("xy-wing");
    press(p, "H t");
    assert_shows(p, "Find a cell with two candidates");
    press(p, "Enter H");
    assert_shows(p, "If it is");
    press(p, "Esc Esc");
    assert_shows(p, "XY-wing 1/3");
    player_close(p);
}

static void give(player *p, int cell, int digit)
{
    press(p, nonet_phrase_of("%s %d", nonet_cell_name(9, cell).text, digit).text);
}

TEST(practice_judges_the_answer_and_is_remembered)
{
    player *p = player_open(CLASSIC);
    press(p, "t j j j");
    assert_hides(p, "practised");
    press(p, "Enter");
    assert_shows(p, "Pointing Find it");

    const game_example *example = &p->model.practice.worked.example;
    nonet_grid solution;
    nonet_solve(&example->board.puzzle->givens, &solution);
    int cell = first_with(&example->step, NONET_ELIMINATE);
    give(p, cell, solution.cells[cell]);
    assert_shows(p, "must keep its");
    for (int other = 0; other < 81 && !shows(p, "does not show it"); other++) {
        nonet_set wrong = example->board.candidates[other] & ~nonet_bit(solution.cells[other]);
        nonet_highlight highlight = {NONET_ELIMINATE, other, wrong};
        if (wrong && !nonet_hint_find_with(&example->board, example->step.technique, &highlight,
                                           &(nonet_step){0}, NONET_UNLIMITED))
            give(p, other, nonet_lowest(wrong));
    }
    assert_shows(p, "does not show it");
    give(p, cell, nonet_lowest(example->step.digits));
    assert_shows(p, "Right!"); /* but after a miss, which does not count */
    press(p, "Enter");
    give(p, first_with(&example->step, NONET_ELIMINATE), nonet_lowest(example->step.digits));
    assert_shows(p, "Right!");

    io_path home = p->home;
    player_close(p);
    p = player_resume(&home);
    press(p, "t");
    assert_shows(p, "Pointing ✓ practised, 1 right");
    player_close(p);
}

TEST(an_answer_that_was_shown_does_not_count)
{
    player *p = player_open(CLASSIC);
    press(p, "t Enter H H");
    const nonet_step *step = &p->model.practice.worked.example.step;
    give(p, first_with(step, NONET_PLACE), nonet_lowest(step->digits));
    assert_shows(p, "Right!");
    press(p, "Esc");
    assert_hides(p, "practised");
    player_close(p);
}
