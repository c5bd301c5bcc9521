#include "io/statistics_file.h"

#include <stdlib.h>

#include "io/game_json.h"
#include "io/json.h"

static io_path statistics_path(const io_path *state)
{
    return io_path_in(state->text, "statistics.json");
}

/* Checks every record and, unless `records` is NULL, writes them there. */
static bool read_records(json_t *document, game_record *records, nonet_phrase *why)
{
    json_t *games = json_object_get(document, "games");
    *why = nonet_phrase_of("damaged: \"games\" is not an object");
    const char *id;
    json_t *json;
    json_object_foreach (games, id, json) {
        game_record record = {.size = (int)json_integer_value(json_object_get(json, "size"))};
        if (!io_level_from_json(json_object_get(json, "level"), &record.level) ||
            !io_result_from_json(json_object_get(json, "result"), &record.result)) {
            *why = nonet_phrase_of("damaged: the record of game \"%s\" is impossible", id);
            return false;
        }
        if (records)
            *records++ = record;
    }
    return !games || json_is_object(games);
}

static bool put_record(json_t *document, const void *change, nonet_phrase *why)
{
    const game_record *record = change;
    if (!read_records(document, NULL, why))
        return false;
    *why = nonet_phrase_of("out of memory");
    if (!json_object_get(document, "games"))
        json_object_set_new(document, "games", json_object());
    json_t *games = json_object_get(document, "games");

    game_result earlier;
    const json_t *known = json_object_get(json_object_get(games, record->id.text), "result");
    if (io_result_from_json(known, &earlier) && earlier.outcome != GAME_OPEN)
        return true;
    json_t *json = json_pack("{s:s, s:i, s:o}", "level", nonet_level_name(record->level), "size",
                             record->size, "result", io_result_to_json(&record->result));
    return json_object_set_new(games, record->id.text, json) == 0;
}

bool io_record_game(const io_path *state, const game_record *record, nonet_phrase *problem)
{
    return io_document_update(statistics_path(state).text, put_record, record, problem);
}

bool io_read_statistics(const io_path *state, int size, int today, game_statistics *statistics,
                        nonet_phrase *problem)
{
    *statistics = (game_statistics){0};
    io_path path = statistics_path(state);
    json_t *document;
    io_status status = io_document_read(path.text, &document, problem);
    if (status != IO_READ)
        return status == IO_ABSENT;

    size_t count = json_object_size(json_object_get(document, "games"));
    game_record *records = calloc(count + 1, sizeof *records);
    nonet_phrase why = {"out of memory"};
    if (records && read_records(document, records, &why))
        *statistics = game_statistics_of(records, (int)count, size, today);
    else
        status = io_unreadable(path.text, why.text, problem);
    free(records);
    json_decref(document);
    return status == IO_READ;
}

static io_path practice_path(const io_path *state)
{
    return io_path_in(state->text, "practice.json");
}

static int count_in(const json_t *document, const char *id)
{
    json_int_t count = json_integer_value(json_object_get(json_object_get(document, "solved"), id));
    return count > 0 && count < INT_MAX ? (int)count : 0;
}

static bool add_one(json_t *document, const void *change, nonet_phrase *why)
{
    const char *id = change;
    if (!json_object_get(document, "solved"))
        json_object_set_new(document, "solved", json_object());
    *why = nonet_phrase_of("damaged: \"solved\" is not an object");
    return json_object_set_new(json_object_get(document, "solved"), id,
                               json_integer(count_in(document, id) + 1)) == 0;
}

bool io_record_practice(const io_path *state, const nonet_technique *technique,
                        nonet_phrase *problem)
{
    return io_document_update(practice_path(state).text, add_one, technique->id, problem);
}

bool io_read_practice(const io_path *state, int counts[NONET_MAX_TECHNIQUES], nonet_phrase *problem)
{
    json_t *document;
    io_status status = io_document_read(practice_path(state).text, &document, problem);
    if (status != IO_READ)
        return status == IO_ABSENT;
    for (int i = 0; nonet_technique_at(i); i++)
        counts[i] = count_in(document, nonet_technique_at(i)->id);
    json_decref(document);
    return true;
}
