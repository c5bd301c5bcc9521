#include <string.h>

#include "core/format/writer.h"
#include "core/generate/generate.h"
#include "core/hint/explanation.h"
#include "core/hint/hint.h"
#include "core/hint/tutor.h"
#include "game/lesson.h"
#include "support/test.h"

static nonet_tutor tutor;

static void start(const nonet_grid *puzzle)
{
    nonet_grid solution;
    nonet_verdict verdict = nonet_solve(puzzle, &solution);
    nonet_position position = nonet_position_of(puzzle);
    nonet_tutor_start(&tutor, &position, &solution, verdict);
}

static void assert_sound(const nonet_step *step, void *count)
{
    ++*(int *)count;
    for (const nonet_highlight *highlight = step->highlights;
         highlight < step->highlights + step->highlight_count; highlight++) {
        if (highlight->role != NONET_PLACE && highlight->role != NONET_ELIMINATE)
            continue;
        bool is_true = nonet_has(highlight->digits, tutor.solution.cells[highlight->cell]);
        REQUIRE(is_true == (highlight->role == NONET_PLACE) &&
                    !(highlight->digits & ~tutor.board.candidates[highlight->cell]),
                "%s on %s", step->technique->id, nonet_symbols_for(&tutor.board.givens).text);
    }
}

/* Each part is a whole sentence and lights something. */
static void assert_told(const nonet_step *step)
{
    for (int part = 0; part < nonet_part_count(step); part++) {
        nonet_phrase said = nonet_part_text(&tutor.board, step, part);
        nonet_step view;
        nonet_part_view(&tutor.board, step, part, &view);
        REQUIRE(said.text[strlen(said.text) - 1] == '.' && !strstr(said.text, "  ") &&
                    !strstr(said.text, " ,") && view.highlight_count > 0,
                "%s: %s", step->technique->id, said.text);
    }
    nonet_phrase nudge = nonet_nudge(&tutor.board, step);
    for (int cell = 0; cell < 81; cell++)
        REQUIRE(!strstr(nudge.text, nonet_cell_name(9, cell).text), "%s", nudge.text);
}

static void assert_reasons_to_the_end(const nonet_grid *puzzle)
{
    for (start(puzzle); tutor.board.empty_count > 0; nonet_tutor_apply(&tutor)) {
        const nonet_step *step = nonet_tutor_step(&tutor);
        REQUIRE(step->technique->level != NONET_UNGRADED, "a digit was revealed");
        assert_sound(step, &(int){0});
        if (step->technique->level > NONET_EASY)
            assert_told(step);
    }
}

TEST(hints_finish_random_puzzles_soundly)
{
    const nonet_shape shapes[] = {{3, 3}, {3, 3}, {3, 3}, {2, 3}, {2, 4}};
    for (uint64_t seed = 0; seed < 150; seed++) {
        nonet_grid puzzle;
        ck_assert(nonet_generate_one(&(nonet_generator_options){shapes[seed % 5], NONET_UNGRADED},
                                     seed, &puzzle));
        assert_reasons_to_the_end(&puzzle);
    }
}

TEST(hints_finish_a_puzzle_that_needs_nested_nets)
{
    game_example example;
    game_example_of(nonet_technique_named("nested-net"), 0, &example);
    assert_reasons_to_the_end(&example.board.givens);
}

TEST(every_instance_of_every_technique_is_sound)
{
    int count = 0;
    for (int at = 0; nonet_technique_at(at); at += 3) {
        game_example example;
        game_example_of(nonet_technique_at(at), 5, &example);
        start(&example.board.givens);
        tutor.board = example.board;
        for (int i = 0; nonet_technique_at(i); i++)
            nonet_hint_each(&tutor.board, nonet_technique_at(i), assert_sound, &count);
    }
    ck_assert_int_gt(count, 1000);
}

TEST(each_technique_has_a_lesson_and_positions_where_it_is_next)
{
    for (int i = 0; nonet_technique_at(i); i++) {
        const nonet_technique *technique = nonet_technique_at(i);
        nonet_phrase paragraph;
        REQUIRE(game_lesson_paragraph(technique, 0, &paragraph) && strlen(paragraph.text) > 80 &&
                    game_example_count(technique) > 0,
                "%s", technique->id);
        /* Its lesson says why this one is never next. */
        bool disguised = strcmp(technique->id, "finned-franken-x-wing") == 0;
        for (uint64_t seed = 0; seed < 4; seed++) {
            game_example example;
            game_example_of(technique, seed, &example);
            start(&example.board.givens);
            tutor.board = example.board;
            assert_sound(&example.step, &(int){0});
            assert_told(&example.step);
            REQUIRE(example.step.technique == technique &&
                        (disguised || nonet_tutor_step(&tutor)->technique == technique),
                    "%s, seed %d", technique->id, (int)seed);
        }
    }
}

TEST(uniqueness_is_used_only_when_it_is_known)
{
    const char *const ids[] = {"unique-rectangle-1", "avoidable-rectangle-1", "bug-plus-1"};
    for (int i = 0; i < COUNT_OF(ids); i++) {
        game_example example;
        game_example_of(nonet_technique_named(ids[i]), 0, &example);
        example.board.unique = false;
        ck_assert(!nonet_hint_find_with(&example.board, example.step.technique, &example.step));
    }
}

TEST(with_several_solutions_a_digit_is_revealed_and_called_that)
{
    nonet_grid puzzle = grid_of(TWO_SOLUTIONS);
    start(&puzzle);
    assert_contains(nonet_part_text(&tutor.board, nonet_tutor_step(&tutor), 0).text, "revealed");
}

TEST(generated_puzzles_meet_their_recipe)
{
    const int partner_of_r1c2[NONET_SYMMETRY_COUNT] = {1, 79, 7, 9};
    for (int i = 0; i < 20; i++) {
        nonet_generator_options recipe = {NONET_9X9, (nonet_level)(i % NONET_EXTREME),
                                          (nonet_symmetry)(i % NONET_SYMMETRY_COUNT)};
        nonet_grid puzzle;
        ck_assert(nonet_generate_one(&recipe, (uint64_t)i, &puzzle));
        ck_assert_int_eq(!puzzle.cells[1], !puzzle.cells[partner_of_r1c2[recipe.symmetry]]);
        nonet_level hardest = NONET_EASY;
        for (start(&puzzle); tutor.board.empty_count > 0; nonet_tutor_apply(&tutor)) {
            nonet_level level = nonet_tutor_step(&tutor)->technique->level;
            hardest = level > hardest ? level : hardest;
        }
        ck_assert_int_eq(hardest, recipe.level);
    }
}
