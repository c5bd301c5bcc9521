#include "game/statistics.h"

#include <stdlib.h>

#include "core/rules/variants.h"

bool game_is_in_statistics(const game_state *game)
{
    return game->history.count > 0 && game->level < NONET_LEVEL_COUNT;
}

game_kind game_kind_of(const game_state *game)
{
    return (game_kind){game->puzzle.geometry.size, nonet_variants_of(&game->puzzle)};
}

game_record game_record_of(const game_state *game)
{
    return (game_record){game->level, game_kind_of(game), game->result};
}

static int by_time(const void *left, const void *right)
{
    int64_t a = ((const game_record *)left)->result.clock_ms;
    int64_t b = ((const game_record *)right)->result.clock_ms;
    return (a > b) - (a < b);
}

static int by_day(const void *left, const void *right)
{
    return ((const game_record *)left)->result.day - ((const game_record *)right)->result.day;
}

/* The time of the win with that rank, from 0. `records` are in order of time, and have such
 * a win. */
static int64_t time_at(const game_record *records, nonet_level level, game_outcome outcome,
                       int rank)
{
    while (records->level != level || records->result.outcome != outcome || rank-- > 0)
        records++;
    return records->result.clock_ms;
}

static game_times times_of(const game_record *records, int count, nonet_level level,
                           game_outcome outcome)
{
    int wins = 0;
    for (int i = 0; i < count; i++)
        wins += records[i].level == level && records[i].result.outcome == outcome;
    if (wins == 0)
        return (game_times){0};
    int64_t middle_two = time_at(records, level, outcome, (wins - 1) / 2) +
                         time_at(records, level, outcome, wins / 2);
    return (game_times){wins, time_at(records, level, outcome, 0), middle_two / 2};
}

/* `records` are in order of day. One dated in the future, by a wrong clock, is no part of
 * a streak. */
static void count_streaks(const game_record *records, int count, int today,
                          game_statistics *statistics)
{
    int run = 0;
    int last_day = 0;
    for (int i = 0; i < count; i++) {
        int day = records[i].result.day;
        if (records[i].result.outcome != GAME_WON || day > today || (run > 0 && day == last_day))
            continue;
        run = day == last_day + 1 ? run + 1 : 1;
        last_day = day;
        if (run > statistics->best_streak)
            statistics->best_streak = run;
    }
    statistics->streak = last_day >= today - 1 ? run : 0;
}

/* How far `to` comes after `from`, in an order that goes round. The difference wraps on purpose. */
static uint64_t distance(game_kind from, game_kind to)
{
    return ((uint64_t)to.variants << 32 | (uint32_t)to.size) -
           ((uint64_t)from.variants << 32 | (uint32_t)from.size);
}

static void find_neighbours(const game_record *records, int count, game_statistics *statistics)
{
    game_kind kind = statistics->kind;
    for (int i = 0; i < count; i++) {
        game_kind other = records[i].kind;
        if (game_same_kind(kind, other) || records[i].level >= NONET_LEVEL_COUNT)
            continue;
        if (game_same_kind(statistics->next, kind) ||
            distance(kind, other) < distance(kind, statistics->next))
            statistics->next = other;
        if (distance(kind, other) > distance(kind, statistics->previous))
            statistics->previous = other;
    }
}

game_statistics game_statistics_of(game_record *records, int count, game_kind kind, int today)
{
    game_statistics statistics = {.kind = kind, .previous = kind, .next = kind};
    if (count == 0)
        return statistics;
    qsort(records, (size_t)count, sizeof *records, by_day);
    count_streaks(records, count, today, &statistics);
    find_neighbours(records, count, &statistics);

    int kept = 0;
    for (int i = 0; i < count; i++) {
        if (game_same_kind(records[i].kind, kind))
            records[kept++] = records[i];
    }
    qsort(records, (size_t)kept, sizeof *records, by_time);
    for (nonet_level level = 0; level < NONET_LEVEL_COUNT; level++) {
        game_level_figures *figures = &statistics.levels[level];
        for (int i = 0; i < kept; i++)
            figures->played += records[i].level == level;
        figures->unaided = times_of(records, kept, level, GAME_WON);
        figures->aided = times_of(records, kept, level, GAME_WON_AIDED);
    }
    return statistics;
}
