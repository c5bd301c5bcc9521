#include <string.h>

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

/* The same, with the hint of that technique open. */
static player *open_hint(const char *id)
{
    player *p = open_before(id);
    press(p, "H");
    game_hint_choose(&p->model.play.hint, &p->model.game,
                     &(nonet_step_key){nonet_technique_named(id)}, NONET_UNLIMITED);
    p->model.play.last_hinted = nonet_technique_named(id);
    p->model.hints_with_names = 2;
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
    player *p = open_hint("finned-x-wing");
    const nonet_step *step = &p->model.play.hint.tutor.step;
    press(p, "H");
    assert_hides(p, "×");
    assert_shows(p, "^");
    press(p, "H");
    int digit = nonet_lowest(step->digits);
    assert_contains(text_at(p, first_with(step, NONET_FIN)), nonet_phrase_of("^%d", digit).text);
    assert_contains(text_at(p, first_with(step, NONET_ELIMINATE)),
                    nonet_phrase_of("×%d", digit).text);
    assert_contains(text_at(p, first_with(step, NONET_PATTERN)), nonet_phrase_of("%d", digit).text);
    player_close(p);
}

TEST(a_chain_is_walked_a_line_a_key_with_its_letters_at_80x23)
{
    player *p = open_hint("xy-chain");
    const nonet_step *step = &p->model.play.hint.tutor.step;
    ck_assert_int_ge(step->claim_count, 6);
    for (int i = 1; i < step->claim_count; i += 2) {
        press(p, "H");
        const char *cell = text_at(p, nonet_first_cell(step->claims[i].cells));
        ck_assert_int_eq(cell[0], 'A' + i / 2);
        assert_contains(cell, nonet_phrase_of("+%d", step->claims[i].digit).text);
        assert_contains(cell, nonet_phrase_of("~%d", step->claims[i - 1].digit).text);
        assert_shows(p, nonet_phrase_of(i == 1 ? "If %c is not" : "Then %c, in", 'A' + i / 2).text);
    }
    int target = first_with(step, NONET_ELIMINATE);
    ck_assert_ptr_null(strstr(text_at(p, target), "×"));
    press(p, "H");
    assert_contains(text_at(p, target), "×");
    assert_shows(p, nonet_phrase_of("So A or %c is %d.", 'A' + step->claim_count / 2 - 1,
                                    step->claims[0].digit)
                        .text);
    press(p, "<");
    ck_assert_ptr_null(strstr(text_at(p, target), "×"));
    player_close(p);
}

/* Each arrowhead, as the cell that it points into. */
static nonet_cells arrow_targets(player *p)
{
    screen_text(p);
    nonet_cells targets = NONET_NO_CELLS;
    int width = p->canvas.size.cols;
    for (int i = 0; i < width * p->canvas.size.rows; i++) {
        int32_t glyph = p->canvas.tiles[i].glyph;
        int step = (glyph == U'►') - (glyph == U'◄') + width * ((glyph == U'▼') - (glyph == U'▲'));
        if (step)
            targets |= nonet_cell_bit(p->canvas.tiles[i + step].target.value);
    }
    return targets;
}

TEST(a_large_window_has_arrows_a_legend_and_the_whole_proof)
{
    const char *const ids[] = {"x-chain", "xy-chain", "aic"};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        player *p = open_hint(ids[i]);
        resize(p, 120, 40);
        const nonet_tutor *tutor = &p->model.play.hint.tutor;
        int lines = nonet_stage_count(&tutor->step) - 1;
        press(p, "H H");
        assert_shows(p, "+ then true ~ then false");
        for (int stage = 1; stage <= lines; stage++) {
            nonet_phrase line =
                nonet_phrase_of("%s%s", stage == 2 ? "▸" : "·",
                                nonet_stage_text(&tutor->board, &tutor->step, stage, false).text);
            ck_assert(shows(p, line.text) == (stage < lines));
        }
        while (!shows(p, "H apply"))
            press(p, "H");
        nonet_cells reached = NONET_NO_CELLS;
        for (const nonet_claim *claim = tutor->step.claims + 1;
             claim < tutor->step.claims + tutor->step.claim_count; claim++)
            reached |=
                nonet_same_cells(claim->cells, claim[-1].cells) ? NONET_NO_CELLS : claim->cells;
        REQUIRE(nonet_same_cells(arrow_targets(p), reached), "%s", screen_text(p));
        player_close(p);
    }
}

TEST(each_almost_locked_set_has_its_own_letter_and_colour)
{
    player *p = open_hint("als-xz");
    resize(p, 120, 40);
    press(p, "r1c1 H");
    const nonet_step *step = &p->model.play.hint.tutor.step;
    ui_scene scene;
    ui_compose_play(&p->model, &scene);
    for (int set = 0; set < 2; set++) {
        ck_assert(nonet_any(step->claims[2 * set + 1].als_cells) || set == 0);
        FOR_EACH_CELL (cell, step->claims[2 * set + 1].als_cells) {
            assert_contains(text_at(p, cell), set ? "B" : "A");
            ck_assert_int_eq(scene.picture.cells[cell].colour,
                             set + nonet_any(step->claims[1].als_cells));
        }
    }
    player_close(p);
}

TEST(the_hint_key_reads_every_page_before_it_applies)
{
    player *p = open_hint("multi-colors-2");
    press(p, "H H");
    assert_shows(p, "H read on");
    for (int pages = 0; pages < 8 && shows(p, "H read on"); pages++)
        press(p, "H");
    assert_shows(p, "H apply");
    assert_shows(p, "r7c9 and r9c1 are not 5.");
    ck_assert_int_eq(p->model.game.history.count, 0);
    player_close(p);
}

static bool is_cancelled(void *context)
{
    return *(const bool *)context;
}

TEST(a_hint_that_is_cancelled_shows_nothing_and_can_be_asked_again)
{
    player *p = open_before("nested-net");
    bool cancels = false;
    press(p, "c");
    p->model.budget = (nonet_budget){is_cancelled, &cancels};
    cancels = true;
    press(p, "H");
    assert_hides(p, "H more");
    cancels = false;
    press(p, "H");
    assert_shows(p, "to a digit");
    player_close(p);
}

TEST(t_teaches_the_hints_technique_and_returns_to_the_hint)
{
    player *p = open_hint("xy-wing");
    press(p, "t");
    assert_shows(p, "Find a cell with two candidates");
    press(p, "Enter H H");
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
    press(p, "t j j j j j");
    assert_hides(p, "practised");
    press(p, "Enter Enter Enter");
    assert_shows(p, "Pointing Find it");

    const game_example *example = &p->model.practice.worked.example;
    nonet_grid solution;
    nonet_solve(&example->board.puzzle->givens, &solution);
    int cell = first_with(&example->step, NONET_ELIMINATE);
    give(p, cell, solution.cells[cell]);
    assert_shows(p, "must keep its");
    for (int other = 0; other < 81 && !shows(p, "does not show it"); other++) {
        nonet_set wrong = example->board.candidates[other] & ~nonet_bit(solution.cells[other]);
        nonet_step_key key = {
            example->step.technique, 1, {{NONET_ELIMINATE, other, wrong & -wrong}}};
        if (wrong && !nonet_hint_find_by(&example->board, &key, &(nonet_step){0}, NONET_UNLIMITED))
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
    assert_shows(p, "Pointing medium ✓ practised, 1 right Claiming medium ◄ next");
    press(p, "Enter");
    assert_shows(p, "Claiming Intersections");
    player_close(p);
}

TEST(an_answer_that_was_shown_does_not_count)
{
    player *p = player_open(CLASSIC);
    press(p, "t j j P H H");
    const nonet_step *step = &p->model.practice.worked.example.step;
    give(p, first_with(step, NONET_PLACE), nonet_lowest(step->digits));
    assert_shows(p, "Right!");
    press(p, "Esc");
    assert_hides(p, "practised");
    player_close(p);
}

TEST(the_course_starts_with_the_rules_and_then_notes)
{
    player *p = player_open(CLASSIC);
    press(p, "m 7");
    assert_shows(p, "Suggested next: The rules.");
    press(p, "Enter");
    assert_shows(p, "Fill every empty cell");
    assert_shows(p, "6 │ 7 │ 2 ┃ 1 │ 9 │ 5");
    press(p, "Enter");
    assert_shows(p, "A note is a small digit");
    press(p, "Enter Esc");
    assert_shows(p, "The rules ✓ read");
    assert_shows(p, "Suggested next: Full house.");
    player_close(p);
}

TEST(every_technique_is_in_the_course_once_with_a_diagram_of_its_conclusion)
{
    player *p = player_open(CLASSIC);
    int count = 0;
    for (const nonet_technique *technique; (technique = nonet_technique_at(count)); count++) {
        ui_open_lesson(&p->model, game_topic_index(technique));
        assert_shows(p, technique->name);
        press(p, "End");
        const nonet_step *step = &p->model.lesson.example.step;
        bool places = game_example_is_placement(&p->model.lesson.example);
        nonet_role role = places ? NONET_PLACE : NONET_ELIMINATE;
        int digit = nonet_lowest(nonet_step_digits(step, role, first_with(step, role)));
        assert_shows(p, nonet_phrase_of("%s%d", places ? "=" : "×", digit).text);
    }
    ck_assert_int_eq(game_topic_count(), count + 2);
    player_close(p);
}

TEST(learn_says_which_techniques_needed_most_hints)
{
    player *p = player_open(CLASSIC);
    int counts[2] = {0};
    for (int i = 0; i < 51; i++) {
        press(p, "H");
        counts[p->model.play.last_hinted == nonet_technique_named("hidden-single")]++;
        press(p, "Enter");
    }
    ck_assert(counts[1] > counts[0] && counts[0] > 0);
    io_path home = p->home;
    player_close(p);
    p = player_resume(&home);
    press(p, "m 7");
    assert_shows(p, nonet_phrase_of("needed hints for Hidden single (%d) and Full house (%d).",
                                    counts[1], counts[0])
                        .text);
    player_close(p);
}
