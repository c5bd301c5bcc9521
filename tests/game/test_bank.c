#include "game/deal.h"
#include "support/test.h"

TEST(the_bank_holds_unique_puzzles_of_their_level)
{
    for (nonet_level level = 0; level < NONET_LEVEL_COUNT; level++) {
        ck_assert_int_ge(game_bank_count(level), 100);
        for (int i = 0; i<game_bank_count(level); i += level> NONET_HARD ? 20 : 1) {
            nonet_grid puzzle = game_bank_at(level, i);
            REQUIRE(game_grade(classic(&puzzle)) == level, "%s %d", nonet_level_name(level), i);
        }
    }
}

TEST(an_isomorph_keeps_the_level_and_the_symmetry)
{
    for (uint64_t seed = 0; seed < 24; seed++) {
        nonet_level level = (nonet_level)(seed % NONET_LEVEL_COUNT);
        nonet_grid puzzle = game_bank_pick(level, seed);
        ck_assert_int_eq(game_grade(classic(&puzzle)), level);
        for (int cell = 0; cell < 81; cell++)
            REQUIRE(!puzzle.cells[cell] == !puzzle.cells[80 - cell], "seed %d", (int)seed);
    }
}
