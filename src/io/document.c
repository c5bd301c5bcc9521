#include "io/document.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "io/file.h"

json_t *io_document_new(void)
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
    json_t *root = io_load_json(file, &error);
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
        document = io_document_new();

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
