#include "game/date.h"

#include <string.h>

enum {
    SECONDS_IN_DAY = 24 * 60 * 60
};

int game_day_of(const struct tm *date)
{
    struct tm midnight = {
        .tm_year = date->tm_year, .tm_mon = date->tm_mon, .tm_mday = date->tm_mday};
    return (int)(timegm(&midnight) / SECONDS_IN_DAY);
}

nonet_phrase game_day_text(int day)
{
    struct tm date;
    nonet_phrase said;
    strftime(said.text, sizeof said.text, "%Y-%m-%d",
             gmtime_r(&(time_t){(time_t)day * SECONDS_IN_DAY}, &date));
    return said;
}

bool game_day_parse(const char *text, int *day)
{
    struct tm date = {0};
    if (!strptime(text, "%Y-%m-%d", &date))
        return false;
    *day = game_day_of(&date);
    return *day >= 0 && strcmp(game_day_text(*day).text, text) == 0; /* 30 February parses too */
}

nonet_phrase game_duration_text(int64_t milliseconds)
{
    long long seconds = milliseconds / 1000;
    if (seconds < 3600)
        return nonet_phrase_of("%lld:%02lld", seconds / 60, seconds % 60);
    return nonet_phrase_of("%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60);
}
