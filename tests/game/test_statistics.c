#include <time.h>

#include "game/date.h"
#include "game/statistics.h"
#include "support/test.h"

static game_record hard(game_outcome outcome, int64_t clock_ms, int day)
{
    return (game_record){.level = NONET_HARD, .size = 9, .result = {outcome, clock_ms, day}};
}

TEST(aided_games_are_kept_apart)
{
    game_record records[] = {hard(GAME_WON, 900, 1),    hard(GAME_WON_AIDED, 50, 1),
                             hard(GAME_WON, 100, 1),    hard(GAME_OPEN, 0, 0),
                             hard(GAME_WON, 400, 1),    hard(GAME_WON, 200, 1),
                             hard(GAME_GIVEN_UP, 10, 1)};
    game_level_figures figures =
        game_statistics_of(records, COUNT_OF(records), 9, 1).levels[NONET_HARD];
    ck_assert_int_eq(figures.played, 7);
    ck_assert_int_eq(figures.unaided.wins, 4);
    ck_assert_int_eq(figures.unaided.best_ms, 100);
    ck_assert_int_eq(figures.unaided.median_ms, 300);
    ck_assert_int_eq(figures.aided.wins, 1);
    ck_assert_int_eq(figures.aided.median_ms, 50);
}

TEST(a_streak_lasts_until_a_day_is_missed)
{
    game_record records[] = {hard(GAME_WON, 1, 10), hard(GAME_WON, 1, 11),
                             hard(GAME_WON, 1, 12), hard(GAME_WON_AIDED, 1, 13),
                             hard(GAME_WON, 1, 14), hard(GAME_WON, 1, 15),
                             hard(GAME_WON, 1, 15)};
    ck_assert_int_eq(game_statistics_of(records, COUNT_OF(records), 9, 16).streak, 2);
    ck_assert_int_eq(game_statistics_of(records, COUNT_OF(records), 9, 17).streak, 0);
    ck_assert_int_eq(game_statistics_of(records, COUNT_OF(records), 9, 17).best_streak, 3);
}

TEST(dates_agree_with_the_c_library)
{
    for (int day = 0; day < 50000; day += 13) {
        char expected[16];
        strftime(expected, sizeof expected, "%F", gmtime(&(time_t){day * 86400L}));
        int parsed = -1;
        assert_contains(game_day_text(day).text, expected);
        REQUIRE(game_day_parse(expected, &parsed) && parsed == day, "%s", expected);
    }
    ck_assert(!game_day_parse("2026-02-30", &(int){0}));
}
