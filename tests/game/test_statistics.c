#include <time.h>

#include "game/statistics.h"
#include "game/text.h"
#include "support/test.h"

static game_record hard(game_outcome outcome, int64_t clock_ms, int day)
{
    return (game_record){.level = NONET_HARD, .kind = {9}, .result = {outcome, clock_ms, day}};
}

TEST(aided_games_are_kept_apart)
{
    game_record records[] = {hard(GAME_WON, 900, 1),    hard(GAME_WON_AIDED, 50, 1),
                             hard(GAME_WON, 100, 1),    hard(GAME_OPEN, 0, 0),
                             hard(GAME_WON, 400, 1),    hard(GAME_WON, 200, 1),
                             hard(GAME_GIVEN_UP, 10, 1)};
    game_level_figures figures =
        game_statistics_of(records, COUNT_OF(records), (game_kind){9}, 1).levels[NONET_HARD];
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
    ck_assert_int_eq(game_statistics_of(records, COUNT_OF(records), (game_kind){9}, 16).streak, 2);
    ck_assert_int_eq(game_statistics_of(records, COUNT_OF(records), (game_kind){9}, 17).streak, 0);
    ck_assert_int_eq(game_statistics_of(records, COUNT_OF(records), (game_kind){9}, 17).best_streak,
                     3);
}

TEST(a_result_dated_in_the_future_leaves_the_streak_alone)
{
    game_record records[] = {hard(GAME_WON, 1, 900), hard(GAME_WON, 1, 14), hard(GAME_WON, 1, 15)};
    game_statistics statistics = game_statistics_of(records, COUNT_OF(records), (game_kind){9}, 15);
    ck_assert_int_eq(statistics.streak, 2);
    ck_assert_int_eq(statistics.levels[NONET_HARD].unaided.wins, 3);
}

TEST(a_date_is_a_number_of_days_since_1970)
{
    const struct {
        int day;
        const char *text;
    } dates[] = {
        {0, "1970-01-01"}, {11016, "2000-02-29"}, {20812, "2026-12-25"}, {47541, "2100-03-01"}};
    for (int i = 0; i < COUNT_OF(dates); i++) {
        int parsed = -1;
        nonet_phrase text = game_day_text(dates[i].day);
        ck_assert_str_eq(text.text, dates[i].text);
        ck_assert(game_day_parse(dates[i].text, &parsed));
        ck_assert_int_eq(parsed, dates[i].day);
    }
    const char *const bad[] = {"2026-02-30", "2026-2-3", "1969-12-31", "2026-12-25 ", ""};
    for (int i = 0; i < COUNT_OF(bad); i++)
        REQUIRE(!game_day_parse(bad[i], &(int){0}), "%s", bad[i]);
}
