/* A whole game as a JSON document; docs/files.md describes the format. */
#ifndef IO_GAME_JSON_H
#define IO_GAME_JSON_H

#include <jansson.h>

#include "game/game.h"

/* A new document, or NULL without memory. The game's id is not in it: that names the file. */
json_t *io_game_to_json(const game_state *game);

/* On success the caller must game_free `game`. Otherwise `why` says what is impossible. */
bool io_game_from_json(json_t *document, game_state *game, nonet_phrase *why);

#endif
