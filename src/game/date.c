#include "game/date.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIRST_YEAR = 1970
};

static int leap_years_through(int year)
{
    return year / 4 - year / 100 + year / 400;
}

int game_day_of(game_date date)
{
    static const int days_before[] = {0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334};
    int leap_days = leap_years_through(date.month > 2 ? date.year : date.year - 1) -
                    leap_years_through(FIRST_YEAR);
    return (date.year - FIRST_YEAR) * 365 + leap_days + days_before[date.month - 1] + date.day - 1;
}

nonet_phrase game_day_text(int day)
{
    game_date date = {FIRST_YEAR + day / 366, 1, 1};
    while (game_day_of((game_date){date.year + 1, 1, 1}) <= day)
        date.year++;
    while (date.month < 12 && game_day_of((game_date){date.year, date.month + 1, 1}) <= day)
        date.month++;
    return nonet_phrase_of("%04d-%02d-%02d", date.year, date.month, day - game_day_of(date) + 1);
}

bool game_day_parse(const char *text, int *day)
{
    if (strlen(text) != strlen("1970-01-01") || text[4] != '-' || text[7] != '-')
        return false;
    game_date date = {(int)strtol(text, NULL, 10), (int)strtol(text + 5, NULL, 10),
                      (int)strtol(text + 8, NULL, 10)};
    if (date.year < FIRST_YEAR || date.month < 1 || date.month > 12)
        return false;
    *day = game_day_of(date);
    return strcmp(game_day_text(*day).text, text) == 0;
}

nonet_phrase game_duration_text(int64_t milliseconds)
{
    long long seconds = milliseconds / 1000;
    if (seconds < 3600)
        return nonet_phrase_of("%lld:%02lld", seconds / 60, seconds % 60);
    return nonet_phrase_of("%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60);
}
