#include "io/json.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "io/file.h"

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

/* NULL if it fails. Then errno says why or, if that is 0, `error` says what is wrong in the file.
 */
static json_t *load_json(FILE *file, json_error_t *error)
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

/* A new, empty document of the current version. */
static json_t *document_new(void)
{
    return json_pack("{s:i}", "version", IO_FORMAT_VERSION);
}

io_status io_unreadable(const char *path, const char *cause, nonet_phrase *problem)
{
    *problem = nonet_phrase_of("%s: %s", io_path_name(path).text, cause);
    return IO_UNREADABLE;
}

/* A file with no version is taken as version 1: people write settings by hand. */
static const char *version_fault(const json_t *document)
{
    const json_t *version = json_object_get(document, "version");
    if (!json_is_object(document))
        return "it is not a JSON object";
    if (version && json_integer_value(version) < 1)
        return "its version is not a number from 1";
    if (json_integer_value(version) > IO_FORMAT_VERSION)
        return "it is from a newer version of Nonet";
    return NULL;
}

io_status io_document_read(const char *path, json_t **document, nonet_phrase *problem)
{
    FILE *file = fopen(path, "re");
    if (!file)
        return errno == ENOENT || errno == ENOTDIR ? IO_ABSENT
                                                   : io_unreadable(path, strerror(errno), problem);
    json_error_t error;
    json_t *root = load_json(file, &error);
    int cause = errno;
    fclose(file);
    if (cause)
        return io_unreadable(path, strerror(cause), problem);
    if (!root)
        return io_unreadable(
            path, nonet_phrase_of("damaged at line %d: %s", error.line, error.text).text, problem);

    const char *fault = version_fault(root);
    if (fault) {
        json_decref(root);
        return io_unreadable(path, fault, problem);
    }
    *document = root;
    return IO_READ;
}

bool io_document_write(const char *path, nonet_buffer *text, nonet_phrase *problem)
{
    errno = ENOMEM;
    bool written = !text->failed && io_replace_file(path, text->bytes, (size_t)text->length);
    if (!written)
        *problem = io_failure(path);
    nonet_buffer_free(text);
    return written;
}

static bool edit_file(const char *path, io_editor *edit, const void *change, nonet_phrase *problem)
{
    json_t *document = NULL;
    io_status status = io_document_read(path, &document, problem);
    if (status == IO_UNREADABLE)
        return false;
    if (status == IO_ABSENT)
        document = document_new();

    nonet_phrase why = {"out of memory"};
    if (!document || !edit(document, change, &why)) {
        json_decref(document);
        io_unreadable(path, why.text, problem);
        return false;
    }
    nonet_buffer text = {0};
    io_add_json(&text, document, JSON_INDENT(2));
    nonet_buffer_put(&text, "\n");
    return io_document_write(path, &text, problem);
}

bool io_document_update(const char *path, io_editor *edit, const void *change,
                        nonet_phrase *problem)
{
    int lock = io_lock(io_path_in(io_parent_of(path).text, ".lock").text, true);
    if (lock < 0) {
        *problem = io_failure(path);
        return false;
    }
    io_remove_leftovers(path);
    bool updated = edit_file(path, edit, change, problem);
    close(lock);
    return updated;
}

int io_index_of(const char *name, const char *const *names, int count)
{
    for (int i = 0; name && i < count; i++) {
        if (strcmp(name, names[i]) == 0)
            return i;
    }
    return -1;
}
