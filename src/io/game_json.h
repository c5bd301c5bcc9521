/* A whole game as a JSON document; docs/files.md describes the format. */
#ifndef NONET_IO_GAME_JSON_H
#define NONET_IO_GAME_JSON_H

#include <jansson.h>

#include "io/moves_json.h"

/* These fields are also in the statistics. This returns a new object, or NULL without memory. */
json_t *io_result_to_json(const game_result *result);

bool io_result_from_json(const json_t *json, game_result *result);
bool io_level_from_json(const json_t *json, nonet_level *level);

/* Adds the document, and a line end. The game's id is not in it: that names the file. */
void io_game_to_text(const game_state *game, io_moves_cache *cache, nonet_buffer *text);

/* On success the caller must game_free `game`. Otherwise `why` says what is impossible. */
bool io_game_from_json(json_t *document, game_state *game, nonet_phrase *why);

#endif
