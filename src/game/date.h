/* Calendar dates as day numbers, which subtract, and times as a player reads them. */
#ifndef NONET_GAME_DATE_H
#define NONET_GAME_DATE_H

#include <time.h>

#include "core/base/text.h"

/* Days since 1 January 1970. Only the year, month and day of `date` count. */
int game_day_of(const struct tm *date);

/* "2026-12-25". */
nonet_phrase game_day_text(int day);

/* The reverse of game_day_text. Returns false for anything else. */
bool game_day_parse(const char *text, int *day);

/* "12:07" or "1:02:07". */
nonet_phrase game_duration_text(int64_t milliseconds);

#endif
