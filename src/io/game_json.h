/* A saved game's fields, apart from its moves, and the names in them; see docs/files.md. */
#ifndef NONET_IO_GAME_JSON_H
#define NONET_IO_GAME_JSON_H

#include "game/game.h"
#include "io/json.h"

/* Of games and statistics. A file takes the later version only when it holds a variant, which an
 * earlier Nonet then refuses rather than take for a classic puzzle. */
enum {
    IO_JOURNAL_VERSION = 2,
    IO_VARIANTS_VERSION = 3,
};

extern const char *const io_author_names[GAME_AUTHOR_COUNT];
extern const char *const io_move_names[GAME_MOVE_KINDS];
extern const char *const io_outcome_names[GAME_OUTCOME_COUNT];

/* Reads the name of a cell, such as "r1c2", and moves past it. Returns the cell, or -1. */
int io_take_cell_name(const char **text, int size);

/* The same for a JSON string, which may be NULL, that is nothing but the name. */
int io_cell_from_json(const json_t *json, int size);

bool io_level_named(const char *name, nonet_level *level); /* `name` may be NULL */
bool io_result_from_json(const json_t *json, game_result *result);

/* Whether a time is neither negative nor so long that adding to it could overflow. */
static inline bool io_is_clock(int64_t milliseconds)
{
    return milliseconds >= 0 && milliseconds < INT64_MAX / 4;
}

/* The fields that never change, and those that do. Each is a new object, or NULL without memory. */
json_t *io_puzzle_to_json(const game_state *game);
json_t *io_progress_to_json(const game_state *game, int64_t saved_us);

/* These return false, and say what is impossible in `why`. The first starts the game; the second
 * needs its moves to have been played, and undoes those that are not in force. */
bool io_puzzle_from_json(const json_t *json, game_state *game, nonet_phrase *why);
bool io_progress_from_json(const json_t *json, game_state *game, nonet_phrase *why);
bool io_refuse_field(nonet_phrase *why, const char *field);

#endif
