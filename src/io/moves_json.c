#include "io/moves_json.h"

#include <stdlib.h>
#include <string.h>

#include "io/json.h"

static const char *const author_names[GAME_AUTHOR_COUNT] = {"player", "hint", "solver",
                                                            "correction"};
static const char *const move_names[GAME_MOVE_KINDS] = {
    "enter", "erase", "mark", "fill-marks", "clear-marks", "hint", "solve", "restart", "go-back"};

json_t *io_cell_name_to_json(const game_state *game, int cell)
{
    return json_string(nonet_cell_name(game->puzzle.geometry.size, cell).text);
}

/* Spells the digits into `text`. Returns NULL for none, which json_pack's "s*" leaves out. */
static const char *spell(nonet_set digits, char text[NONET_MAX_SIZE + 1])
{
    char *next = text;
    FOR_EACH_BIT (digit, digits)
        *next++ = nonet_symbol(digit);
    *next = '\0';
    return digits ? text : NULL;
}

static bool add_cell(json_t *cells, const game_state *game, int cell, const game_cell *state)
{
    char digit[NONET_MAX_SIZE + 1];
    char notes[NONET_MAX_SIZE + 1];
    char removed[NONET_MAX_SIZE + 1];
    json_t *json = json_pack("{s:s*, s:s*, s:s*, s:s*}", "digit",
                             spell(state->digit ? nonet_bit(state->digit) : 0, digit), "by",
                             state->by == GAME_BY_PLAYER ? NULL : author_names[state->by], "marks",
                             spell(state->notes, notes), "removed", spell(state->removed, removed));
    return json_object_set_new(cells, nonet_cell_name(game->puzzle.geometry.size, cell).text,
                               json) == 0;
}

static json_t *whole_or_nothing(json_t *json, bool whole)
{
    if (whole)
        return json;
    json_decref(json);
    return NULL;
}

json_t *io_cells_to_json(const game_state *game)
{
    json_t *cells = json_object();
    bool whole = true;
    for (int cell = 0; cell < game->puzzle.geometry.cell_count; cell++) {
        if (!game_cells_equal(&game->cells[cell], &(game_cell){0}))
            whole = whole && add_cell(cells, game, cell, &game->cells[cell]);
    }
    return whole_or_nothing(cells, whole);
}

static json_t *move_to_json(const game_state *game, const game_move *move)
{
    json_t *cells = json_object();
    bool whole = true;
    for (int i = move->first; i < move->end; i++) {
        const game_change *change = &game->history.changes[i];
        whole = whole && add_cell(cells, game, change->cell, &change->after);
    }
    nonet_phrase at = nonet_cell_name(game->puzzle.geometry.size, move->cell);
    return json_pack("{s:s, s:s*, s:o}", "kind", move_names[move->kind], "at",
                     move->cell >= 0 ? at.text : NULL, "cells", whole_or_nothing(cells, whole));
}

int io_cell_named(const game_state *game, const char *name)
{
    int size = game->puzzle.geometry.size;
    if (!name || name[0] != 'r')
        return -1;
    char *rest;
    long row = strtol(name + 1, &rest, 10);
    long col = *rest == 'c' ? strtol(rest + 1, &rest, 10) : 0;
    if (*rest || row < 1 || row > size || col < 1 || col > size)
        return -1;
    return (int)((row - 1) * size + col - 1);
}

static bool read_digits(const char *text, int size, nonet_set *digits)
{
    for (*digits = 0; *text; text++) {
        int digit = nonet_symbol_value(*text);
        if (digit < 1 || digit > size)
            return false;
        *digits |= nonet_bit(digit);
    }
    return true;
}

static bool read_cell(json_t *json, int size, game_cell *cell)
{
    const char *digit = "";
    const char *by = author_names[GAME_BY_PLAYER];
    const char *notes = "";
    const char *removed = "";
    nonet_set entry;
    if (json_unpack(json, "{s?s, s?s, s?s, s?s}", "digit", &digit, "by", &by, "marks", &notes,
                    "removed", &removed) != 0 ||
        strlen(digit) > 1 || !read_digits(digit, size, &entry) ||
        !read_digits(notes, size, &cell->notes) || !read_digits(removed, size, &cell->removed))
        return false;

    int author = io_index_of(by, author_names, GAME_AUTHOR_COUNT);
    cell->digit = entry ? nonet_lowest(entry) : 0;
    cell->by = (game_author)author;
    return author >= 0 && !(cell->notes & cell->removed);
}

bool io_cells_from_json(json_t *json, const game_state *game, game_cell *cells)
{
    const char *name;
    json_t *state;
    json_object_foreach (json, name, state) {
        int cell = io_cell_named(game, name);
        if (cell < 0 || game_is_given(game, cell) ||
            !read_cell(state, game->puzzle.geometry.size, &cells[cell]))
            return false;
    }
    return json_is_object(json);
}

static bool replay_move(const json_t *json, game_state *game)
{
    const json_t *at = json_object_get(json, "at");
    int cell = io_cell_named(game, json_string_value(at));
    int kind =
        io_index_of(json_string_value(json_object_get(json, "kind")), move_names, GAME_MOVE_KINDS);
    game_cell next[NONET_MAX_CELLS];
    memcpy(next, game->cells, (size_t)game->puzzle.geometry.cell_count * sizeof *next);
    if (kind < 0 || (at && cell < 0) ||
        !io_cells_from_json(json_object_get(json, "cells"), game, next))
        return false;

    game_move move = {.kind = (game_move_kind)kind, .cell = cell};
    return game_history_commit(&game->history, move, game->cells, next,
                               game->puzzle.geometry.cell_count) == GAME_MOVED;
}

int io_replay_moves(const json_t *json, game_state *game)
{
    for (size_t i = 0; i < json_array_size(json); i++) {
        if (!replay_move(json_array_get(json, i), game))
            return (int)i + 1;
    }
    return 0;
}

static bool update_cache(io_moves_cache *cache, const game_state *game)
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
        io_add_json(&cache->text, move_to_json(game, move), JSON_COMPACT);
        if (cache->text.failed)
            return false;
        moves[cache->count] = (io_cached_move){move->serial, cache->text.length};
    }
    return moves != NULL;
}

void io_add_moves(nonet_buffer *text, const game_state *game, io_moves_cache *cache)
{
    if (update_cache(cache, game))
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
