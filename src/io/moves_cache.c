#include "io/moves_cache.h"

#include <stdlib.h>

#include "core/base/buffer.h"
#include "io/document.h"
#include "io/moves_json.h"

static bool catch_up(io_moves_cache *cache, const game_state *game)
{
    const game_history *history = &game->history;
    /* A new move drops all that could be redone, so the moves before an unchanged one are too. */
    while (cache->count > history->count ||
           (cache->count > 0 &&
            cache->moves[cache->count - 1].serial != history->moves[cache->count - 1].serial))
        cache->count--;
    nonet_buffer_clear(&cache->text);
    cache->text.length = cache->count > 0 ? cache->moves[cache->count - 1].end : 0;

    io_cached_move *moves =
        nonet_reserve(cache->moves, &cache->capacity, history->count + 1, sizeof *moves);
    cache->moves = moves ? moves : cache->moves;
    for (; moves && cache->count < history->count; cache->count++) {
        const game_move *move = &history->moves[cache->count];
        nonet_buffer_put(&cache->text, cache->count > 0 ? "," : "");
        io_add_json(&cache->text, io_move_to_json(game, move), JSON_COMPACT);
        if (cache->text.failed)
            return false;
        moves[cache->count] = (io_cached_move){move->serial, cache->text.length};
    }
    return moves != NULL;
}

void io_add_moves(nonet_buffer *text, const game_state *game, io_moves_cache *cache)
{
    if (catch_up(cache, game))
        nonet_buffer_add(text, nonet_buffer_text(&cache->text), (size_t)cache->text.length);
    else
        text->failed = true;
}

void io_moves_cache_free(io_moves_cache *cache)
{
    nonet_buffer_free(&cache->text);
    free(cache->moves);
    *cache = (io_moves_cache){0};
}
