/* Writing files so that a crash leaves the old content or the new, and locking them. */
#ifndef NONET_IO_FILE_H
#define NONET_IO_FILE_H

#include "core/base/buffer.h"
#include "io/paths.h"

/* These return false, with errno set, when they fail. */
bool io_make_folders(const char *folder);
bool io_replace_file(const char *path, const char *bytes, size_t length);

/* For a path that the user named: it gets the usual permissions, and may be a device or a pipe. */
bool io_write_users_file(const char *path, const char *bytes, size_t length);

bool io_is_same_file(const char *path, const char *other);

/* Removes what a killed io_replace_file left beside `path`. Call it only under that file's lock. */
void io_remove_leftovers(const char *path);

/* Takes the lock that the file at `path` stands for, creating it and its folders. Returns a
 * descriptor whose closing ends the lock, or -1 with errno set: EWOULDBLOCK if another has it. */
int io_lock(const char *path, bool wait);

/* "PATH: " and the text for errno. */
nonet_phrase io_failure(const char *path);

/* Writes a new file in the present folder, such as nonet-2.sdk. `outcome` is its whole name, or why
 * it could not be written. */
bool io_export(const nonet_buffer *text, const char *extension, nonet_phrase *outcome);

#endif
