#include "io/game_json.h"

#include <string.h>

#include "core/format/writer.h"
#include "game/text.h"
#include "io/json.h"

static const char *const outcome_names[GAME_OUTCOME_COUNT] = {"open", "won", "won-aided",
                                                              "given-up"};

json_t *io_result_to_json(const game_result *result)
{
    if (result->outcome == GAME_OPEN)
        return json_pack("{s:s}", "outcome", outcome_names[GAME_OPEN]);
    return json_pack("{s:s, s:I, s:s}", "outcome", outcome_names[result->outcome], "clock_ms",
                     (json_int_t)result->clock_ms, "date", game_day_text(result->day).text);
}

/* Refuses a time that is negative, or so long that adding to it could overflow. */
static bool clock_from_json(const json_t *json, int64_t *clock_ms)
{
    *clock_ms = json_integer_value(json);
    return json_is_integer(json) && *clock_ms >= 0 && *clock_ms < INT64_MAX / 4;
}

bool io_result_from_json(const json_t *json, game_result *result)
{
    int outcome = io_index_of(json_string_value(json_object_get(json, "outcome")), outcome_names,
                              GAME_OUTCOME_COUNT);
    if (outcome < 0)
        return false;
    *result = (game_result){.outcome = (game_outcome)outcome};
    if (outcome == GAME_OPEN)
        return true;
    const char *date = json_string_value(json_object_get(json, "date"));
    return date && game_day_parse(date, &result->day) &&
           clock_from_json(json_object_get(json, "clock_ms"), &result->clock_ms);
}

bool io_level_from_json(const json_t *json, nonet_level *level)
{
    const char *name = json_string_value(json);
    *level = NONET_UNGRADED;
    return name && (nonet_level_parse(name, level) || strcmp(name, nonet_level_name(*level)) == 0);
}

static json_t *all_but_moves(const game_state *game)
{
    nonet_shape shape = game->puzzle.givens.shape;
    nonet_phrase daily = game_day_text(game->daily);
    // clang-format off
    return json_pack(
        "{s:i, s:[ii], s:s, s:s, s:s*, s:b, s:o, s:I, s:b, s:o, s:{s:o, s:b, s:b}, s:i}",
        "version", IO_FORMAT_VERSION,
        "box", shape.box_rows, shape.box_cols,
        "givens", nonet_grid_to_symbols(&game->puzzle.givens).text,
        "level", nonet_level_name(game->level),
        "daily", game->daily ? daily.text : NULL,
        "own", game->own,
        "cells", io_cells_to_json(game),
        "clock_ms", (json_int_t)game->clock_ms,
        "aided", game->aided,
        "result", io_result_to_json(&game->result),
        "view",
            "cursor", io_cell_name_to_json(game, game->view.cursor),
            "pencil", game->view.note_mode,
            "marks_wanted", game->view.prefers_notes_layout,
        "moves_made", game->history.made);
    // clang-format on
}

void io_game_to_text(const game_state *game, io_moves_cache *cache, nonet_buffer *text)
{
    nonet_buffer_put(text, "{");
    io_add_json(text, all_but_moves(game), JSON_COMPACT | JSON_EMBED);
    nonet_buffer_put(text, ",\"moves\":[");
    io_add_moves(text, game, cache);
    nonet_buffer_put(text, "]}\n");
}

static bool refuse(nonet_phrase *why, const char *field)
{
    *why = nonet_phrase_of("damaged: \"%s\" is missing or impossible", field);
    return false;
}

static int small_number(const json_t *json)
{
    json_int_t value = json_integer_value(json);
    return value > 0 && value <= NONET_MAX_SIZE ? (int)value : 0;
}

static bool read_puzzle(const json_t *document, game_state *game, nonet_phrase *why)
{
    const json_t *box = json_object_get(document, "box");
    nonet_shape shape = {small_number(json_array_get(box, 0)),
                         small_number(json_array_get(box, 1))};
    if (!nonet_shape_is_valid(shape))
        return refuse(why, "box");

    const char *symbols = json_string_value(json_object_get(document, "givens"));
    nonet_grid givens;
    if (!symbols || strlen(symbols) != (size_t)nonet_shape_cells(shape) ||
        !nonet_grid_from_symbols(symbols, shape, &givens))
        return refuse(why, "givens");

    nonet_level level;
    if (!io_level_from_json(json_object_get(document, "level"), &level))
        return refuse(why, "level");
    nonet_puzzle puzzle;
    nonet_puzzle_init(&puzzle, &givens);
    game_start(game, &puzzle, level);
    return true;
}

static bool read_progress(const json_t *document, game_state *game, nonet_phrase *why)
{
    const char *daily = json_string_value(json_object_get(document, "daily"));
    if (daily && !game_day_parse(daily, &game->daily))
        return refuse(why, "daily");
    if (!clock_from_json(json_object_get(document, "clock_ms"), &game->clock_ms))
        return refuse(why, "clock_ms");
    if (!io_result_from_json(json_object_get(document, "result"), &game->result))
        return refuse(why, "result");
    game->own = json_is_true(json_object_get(document, "own"));
    game->aided = json_is_true(json_object_get(document, "aided"));

    const json_t *view = json_object_get(document, "view");
    game->view.cursor = io_cell_named(game, json_string_value(json_object_get(view, "cursor")));
    game->view.note_mode = json_is_true(json_object_get(view, "pencil"));
    game->view.prefers_notes_layout = json_is_true(json_object_get(view, "marks_wanted"));
    return game->view.cursor >= 0 || refuse(why, "view");
}

/* The board is rebuilt by playing the moves, so every undo is sure to lead somewhere real. */
static bool read_history(const json_t *document, game_state *game, nonet_phrase *why)
{
    const json_t *moves = json_object_get(document, "moves");
    if (!json_is_array(moves))
        return refuse(why, "moves");
    int bad_move = io_replay_moves(moves, game);
    if (bad_move) {
        *why = nonet_phrase_of("damaged: move %d is impossible", bad_move);
        return false;
    }

    const json_t *made = json_object_get(document, "moves_made");
    json_int_t made_count = json_integer_value(made);
    if (!json_is_integer(made) || made_count < 0 || made_count > game->history.count)
        return refuse(why, "moves_made");
    while (game->history.made > made_count)
        game_history_undo(&game->history, game->cells);

    game_cell listed[NONET_MAX_CELLS] = {{0}};
    bool agrees = io_cells_from_json(json_object_get(document, "cells"), game, listed);
    for (int cell = 0; cell < game->puzzle.geometry.cell_count; cell++)
        agrees = agrees && game_cells_equal(&listed[cell], &game->cells[cell]);
    return agrees || refuse(why, "cells");
}

bool io_game_from_json(json_t *document, game_state *game, nonet_phrase *why)
{
    if (!read_puzzle(document, game, why))
        return false;
    if (read_progress(document, game, why) && read_history(document, game, why))
        return true;
    game_free(game);
    return false;
}
