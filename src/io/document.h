/* Versioned JSON files: what saved games, statistics and settings have in common. */
#ifndef IO_DOCUMENT_H
#define IO_DOCUMENT_H

#include <jansson.h>

#include "io/json.h"

enum {
    IO_FORMAT_VERSION = 1
};

typedef enum {
    IO_READ,
    IO_ABSENT,
    IO_UNREADABLE, /* damaged, or from a newer version: never write over it */
    IO_BUSY,       /* open in another running copy */
} io_status;

/* A new, empty document of the current version. */
json_t *io_document_new(void);

/* On IO_READ the caller owns `*document`. On IO_UNREADABLE `problem` names the file and cause. */
io_status io_document_read(const char *path, json_t **document, nonet_phrase *problem);

/* Replaces the file atomically, unless the text has failed. Frees the text. */
bool io_document_write(const char *path, nonet_buffer *text, nonet_phrase *problem);

/* Reads, edits and writes a file that every running copy shares, under a lock so that no edit is
 * lost. `edit` returns false, and says why, to leave the file as it is. */
typedef bool io_editor(json_t *document, const void *change, nonet_phrase *why);
bool io_document_update(const char *path, io_editor *edit, const void *change,
                        nonet_phrase *problem);

/* Sets `problem` to "PATH: CAUSE" and returns IO_UNREADABLE. */
io_status io_unreadable(const char *path, const char *cause, nonet_phrase *problem);

/* The index of `name` among `names`, or -1. `name` may be NULL. */
int io_index_of(const char *name, const char *const *names, int count);

#endif
