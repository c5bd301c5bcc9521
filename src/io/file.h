/* Where Nonet keeps files, and how it writes them so that a crash leaves the old content or the
 * new. */
#ifndef NONET_IO_FILE_H
#define NONET_IO_FILE_H

#include <limits.h>

#include "core/base/budget.h"
#include "core/base/buffer.h"

/* Empty when there is no such place, or its name would be too long. */
typedef struct {
    char text[PATH_MAX];
} io_path;

/* As the XDG Base Directory specification says. */
io_path io_state_folder(void);
io_path io_config_folder(void);

/* `folder`, a slash, and the formatted name. Empty if `folder` is. */
io_path io_path_in(const char *folder, const char *format, ...) NONET_FORMAT(2);

/* The folder that holds `path`. */
io_path io_parent_of(const char *path);

/* The path as a message shows it, with "~" for the home folder. */
nonet_phrase io_path_name(const char *path);

/* These return false, with errno set, when they fail. */
bool io_make_folders(const char *folder);
bool io_write_all(int descriptor, const char *bytes, size_t length);

/* Opens a regular file, with the flags of open(), and adds all of it to `text`. Returns the
 * descriptor, or -1 with errno set. It refuses a pipe, which could stall, and a file above 256 MB.
 */
int io_open_and_read(const char *path, int flags, nonet_buffer *text);

bool io_replace_file(const char *path, const char *bytes, size_t length);

/* Its two halves: the first changes nothing if it fails, and the second makes the change last. */
bool io_replace_file_unsynced(const char *path, const char *bytes, size_t length);
bool io_sync_folder_of(const char *path);

/* For a path that the user named: it gets the usual permissions, and may be a device or a pipe. */
bool io_write_users_file(const char *path, const char *bytes, size_t length);

/* Whether anything has that name, even a link that leads nowhere. */
bool io_exists(const char *path);
bool io_is_same_file(const char *path, const char *other);

/* Removes what a killed io_replace_file left beside `path`. Call it only under that file's lock. */
void io_remove_leftovers(const char *path);

/* Takes the lock that the file at `path` stands for, creating it and its folders. Returns a
 * descriptor whose closing ends the lock, or -1 with errno set: EWOULDBLOCK if another has it. On a
 * file system that has no locks it succeeds, and locks nothing. */
int io_lock(const char *path);

/* The same, but waits for a few seconds or until the budget is spent. */
int io_wait_for_lock(const char *path, nonet_budget budget);

/* False once the lock's file has been deleted or moved, as others can then take a new one. */
bool io_lock_is_held(int lock, const char *path);

/* "PATH: " and the text for errno. */
nonet_phrase io_failure(const char *path);

/* Writes a new file in the present folder, such as nonet-2.sdk. `outcome` is its whole name, or why
 * it could not be written. */
bool io_export(const nonet_buffer *text, const char *extension, nonet_phrase *outcome);

#endif
