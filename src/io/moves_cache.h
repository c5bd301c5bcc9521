/* A game's moves as JSON text, kept from one save to the next, so that a long game saves quickly.
 */
#ifndef NONET_IO_MOVES_CACHE_H
#define NONET_IO_MOVES_CACHE_H

#include "core/base/buffer.h"
#include "game/game.h"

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
