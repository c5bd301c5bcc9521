#include "io/practice_file.h"

#include "io/document.h"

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
