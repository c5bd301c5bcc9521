#include "io/json.h"

#include <errno.h>
#include <stdlib.h>

/* Short of memory, Jansson can leave out a member and still report success. So its allocations are
 * watched, and a text is trusted only if none has failed since the last. */
static _Thread_local bool ran_out;

static void *watched_malloc(size_t size)
{
    void *memory = malloc(size);
    ran_out = ran_out || !memory;
    return memory;
}

__attribute__((constructor)) static void watch_allocations(void)
{
    json_set_alloc_funcs(watched_malloc, free);
}

static int add_bytes(const char *bytes, size_t length, void *buffer)
{
    nonet_buffer_add(buffer, bytes, length);
    return 0;
}

void io_add_json(nonet_buffer *text, json_t *json, size_t flags)
{
    if (!json || json_dump_callback(json, add_bytes, text, flags) != 0 || ran_out)
        text->failed = true;
    ran_out = false;
    json_decref(json);
}

json_t *io_load_json(FILE *file, json_error_t *error)
{
    ran_out = false;
    json_t *json = json_loadf(file, JSON_REJECT_DUPLICATES, error);
    int cause = ran_out ? ENOMEM : ferror(file) ? errno : 0;
    ran_out = false;
    if (cause)
        json_decref(json);
    errno = cause;
    return cause ? NULL : json;
}
