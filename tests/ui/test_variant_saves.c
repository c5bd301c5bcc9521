/* Saved games with rules. */
#include <stdio.h>
#include <string.h>

#include "support/variant_games.h"

#define PROGRESS                                                                          \
    "{\"moves_made\":1,\"level\":\"easy\",\"clock_ms\":9000,\"aided\":false,\"result\":{" \
    "\"outcome\":\"open\"},\"view\":{\"cursor\":\"r1c4\"},\"saved_us\":1}\n"

/* Written by hand, from docs/files.md. */
static const char saved[] =
    "{\"version\":3,\"box\":[3,3],\"givens\":\"" CLASSIC "\",\"rules\":["
    "{\"type\":\"cage\",\"value\":10,\"cells\":\"r1c3 r1c4\"},"
    "{\"type\":\"extra-region\",\"value\":0,\"cells\":\"r1c4 r9c1\"}],\"own\":true}\n"
    "1 enter r1c3 r1c3=d4\n" PROGRESS;

TEST(each_kind_comes_back_with_its_rules_and_moves)
{
    const char *const kinds[] = {"killer", "jigsaw", "x", "windoku", "killer,jigsaw,x,windoku"};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        player *p = player_deal(kinds[i], 9, NONET_EASY);
        press(p, "Tab 4 Tab Space 2 7");
        nonet_puzzle puzzle = p->model.game.puzzle;
        char screen[1 << 14];
        snprintf(screen, sizeof screen, "%s", screen_text(p));
        io_path home = p->home;
        player_close(p);

        p = player_resume(&home);
        ck_assert(game_same_puzzle(&p->model.game.puzzle, &puzzle));
        press(p, "u U");
        ck_assert_str_eq(screen_text(p), screen);
        player_close(p);
    }
}

TEST(a_jigsaw_of_a_size_with_no_boxes_comes_back)
{
    uint16_t cells[49];
    for (int i = 0; i < 49; i++)
        cells[i] = (uint16_t)(i % 7 * 7 + i / 7);
    nonet_puzzle puzzle;
    nonet_puzzle_init(&puzzle, &(nonet_grid){.shape = nonet_shape_for(7)});
    ck_assert_ptr_null(nonet_puzzle_add_rule(&puzzle, (nonet_rule){&nonet_jigsaw, 0, cells, 49}));
    player *p = player_open_puzzle(&puzzle);
    press(p, "7");
    io_path home = p->home;
    player_close(p);
    p = player_resume(&home);
    assert_shows(p, "Jigsaw 7x7");
    ck_assert(game_same_puzzle(&p->model.game.puzzle, &puzzle));
    player_close(p);
}

TEST(a_game_written_by_hand_opens_whole)
{
    io_path home = folder_new();
    folder_write(&home, "games/a.json", saved);
    player *p = player_resume(&home);
    assert_cell(p, "r1c3", "4");
    assert_shows(p, "0:09 Extra region at r1c4. Cage 10 in 2 cells: 46");
    player_close(p);
}

TEST(only_a_game_with_rules_has_the_newer_version)
{
    const char *const cases[][2] = {{CLASSIC, "{\"version\":2"}, {SMALL_KILLER, "{\"version\":3"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        player *p = player_open(cases[i][0]);
        press(p, "Tab 1");
        nonet_phrase name = nonet_phrase_of("games/%s.json", p->model.game.id.text);
        assert_contains(folder_read(&p->home, name.text), cases[i][1]);
        assert_contains(folder_read(&p->home, "statistics.json"), cases[i][1]);
        player_close(p);
    }
}

TEST(a_game_with_a_damaged_rule_is_reported_and_left)
{
    const char *const cases[][3] = {
        {"\"cage\"", "\"knight\"", "a rule, \"knight\", that this version of Nonet does not know"},
        {"\"type\":\"cage\",", "", "rule 1 is impossible, as it needs a type, a value and cells"},
        {"\"value\":10", "\"value\":\"10\"", "it needs a type, a value and cells"},
        {"\"value\":10", "\"value\":4294967306", "it needs a type, a value and cells"},
        {"\"value\":10", "\"value\":-1", "its value is negative"},
        {"r1c4 r9c1", "r1c4 r10c1", "rule 2 is impossible, as a cell is not one of the grid's"},
        {"r1c4 r9c1", "r1c4 r1c4", "a cell is listed twice"},
        {"r1c4 r9c1", "", "it has no cells"},
        {"extra-region", "jigsaw", "the regions do not cover the grid"},
        {"\"rules\"", "\"rulez\"", "\"rules\" is missing or impossible"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char damaged[1024];
        const char *at = strstr(saved, cases[i][0]);
        ck_assert_ptr_nonnull(at);
        snprintf(damaged, sizeof damaged, "%.*s%s%s", (int)(at - saved), saved, cases[i][1],
                 at + strlen(cases[i][0]));
        io_path home = folder_new();
        folder_write(&home, "games/a.json", damaged);

        player *p = player_resume(&home);
        assert_shows(p, cases[i][2]);
        press(p, "H Enter m 3 Enter x q");
        ck_assert_str_eq(folder_read(&home, "games/a.json"), damaged);
        player_close(p);
    }
}

TEST(puzzles_of_a_list_that_differ_only_in_rules_are_different_games)
{
    game_compact_puzzle puzzles[2];
    for (int i = 0; i < 2; i++) {
        const nonet_puzzle *puzzle = puzzle_with(CLASSIC, &nonet_cage, i ? 0 : 10, "r1c3 r1c4");
        ck_assert(game_compact(&puzzle->givens, &puzzle->rules, &puzzles[i]));
    }
    const game_launch launch = {.kind = GAME_OWN, .puzzles = puzzles, .puzzle_count = 2};
    io_path home = folder_new();
    player *p = player_launch(&home, &launch);
    assert_shows(p, "━10━"); /* the preview */
    press(p, "1 r1c3 4");
    player_close(p);
    for (int i = 0; i < 2; i++) {
        p = player_launch(&home, &launch);
        press(p, i ? "2" : "1");
        assert_cell(p, "r1c3", i ? "·" : "4");
        player_close(p);
    }
    game_compact_free(&puzzles[0]);
    game_compact_free(&puzzles[1]);
}
