/* Cells and moves as a saved game spells them; docs/files.md describes the format. */
#ifndef NONET_IO_MOVES_JSON_H
#define NONET_IO_MOVES_JSON_H

#include <jansson.h>

#include "core/base/buffer.h"
#include "game/game.h"

/* Each returns a new value, or NULL without memory. */
json_t *io_cells_to_json(const game_state *game);

json_t *io_cell_name_to_json(const game_state *game, int cell);

/* The cell called `name`, such as "r1c2", or -1. `name` may be NULL. */
int io_cell_named(const game_state *game, const char *name);

/* Writes the cells that `json` lists over those in `cells`. Returns false if any is impossible. */
bool io_cells_from_json(json_t *json, const game_state *game, game_cell *cells);

/* Plays the moves on `game`. Returns the number, from 1, of the first that is impossible, or 0. */
int io_replay_moves(const json_t *json, game_state *game);

/* A game's moves as text, kept from one save to the next so that a long game saves quickly. */
typedef struct {
    uint64_t serial;
    int end; /* of its text */
} io_cached_move;

/* Starts zeroed, and serves one game. */
typedef struct {
    nonet_buffer text;
    io_cached_move *moves;
    int count, capacity;
} io_moves_cache;

/* Adds the moves, parted by commas. */
void io_add_moves(nonet_buffer *text, const game_state *game, io_moves_cache *cache);

void io_moves_cache_free(io_moves_cache *cache);

#endif
