/* Reading a game of version 1, which is one JSON object that has all its moves. */
#ifndef NONET_IO_VERSION_1_H
#define NONET_IO_VERSION_1_H

#include "io/game_json.h"

/* On success the caller must game_free `game`. Otherwise `why` says what is impossible. */
bool io_game_from_version_1(json_t *document, game_state *game, nonet_phrase *why);

#endif
