/* The fields that a saved game and a line of the statistics share. */
#ifndef IO_RESULT_JSON_H
#define IO_RESULT_JSON_H

#include <jansson.h>

#include "game/game.h"

/* A new object, or NULL without memory. */
json_t *io_result_to_json(const game_result *result);

bool io_result_from_json(const json_t *json, game_result *result);
bool io_level_from_json(const json_t *json, nonet_level *level);

/* Refuses a time that is negative, or so long that adding to it could overflow. */
bool io_clock_from_json(const json_t *json, int64_t *clock_ms);

#endif
