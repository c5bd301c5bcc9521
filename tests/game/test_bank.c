#include "game/analysis.h"
#include "game/deal.h"
#include "support/test.h"

static nonet_level level_of(const nonet_grid *givens)
{
    game_state game;
    game_start(&game, classic(givens), NONET_UNGRADED);
    ck_assert(game_do_task(&game, GAME_DIAGNOSE, NONET_UNLIMITED));
    return game.level;
}

TEST(the_bank_holds_unique_puzzles_of_their_level)
{
    for (nonet_level level = 0; level < NONET_LEVEL_COUNT; level++) {
        ck_assert_int_ge(game_bank_count(level), 100);
        int stride = level > NONET_HARD ? 20 : 1;
        for (int i = 0; i < game_bank_count(level); i += stride) {
            nonet_grid puzzle = game_bank_at(level, i);
            REQUIRE(level_of(&puzzle) == level, "%s %d", nonet_level_name(level), i);
        }
    }
}

TEST(an_isomorph_keeps_the_level_and_the_symmetry)
{
    for (uint64_t seed = 0; seed < 24; seed++) {
        nonet_level level = (nonet_level)(seed % NONET_LEVEL_COUNT);
        nonet_grid puzzle = game_bank_pick(level, seed);
        ck_assert_int_eq(level_of(&puzzle), level);
        for (int cell = 0; cell < 81; cell++)
            REQUIRE(!puzzle.cells[cell] == !puzzle.cells[80 - cell], "seed %d", (int)seed);
    }
}

TEST(a_new_game_rates_above_every_game_of_the_level_below)
{
    int highest_below = 0;
    for (nonet_level level = 0; level < NONET_LEVEL_COUNT; level++) {
        int highest = 0;
        for (int seed = 0; seed < trials(level > NONET_HARD ? 12 : 100); seed++) {
            nonet_grid givens = game_bank_pick(level, (uint64_t)seed);
            int tenths = nonet_rate_position(start_of(&givens), NONET_FULL_WORK, NONET_NO_CEILING,
                                             NONET_UNLIMITED)
                             .tenths;
            REQUIRE(tenths > highest_below, "%s, seed %d: %d", nonet_level_name(level), seed,
                    tenths);
            highest = tenths > highest ? tenths : highest;
        }
        highest_below = highest;
    }
}
