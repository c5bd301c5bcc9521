/* Where Nonet keeps things, by the XDG Base Directory rules. */
#ifndef NONET_IO_PATHS_H
#define NONET_IO_PATHS_H

#include <limits.h>

#include "core/base/text.h"

/* Empty when there is no such place, or its name would be too long. */
typedef struct {
    char text[PATH_MAX];
} io_path;

io_path io_state_folder(void);
io_path io_config_folder(void);

/* `folder`, a slash, and the formatted name. Empty if `folder` is. */
io_path io_path_in(const char *folder, const char *format, ...) NONET_FORMAT(2);

/* The folder that holds `path`. */
io_path io_parent_of(const char *path);

/* The path as a message shows it, with "~" for the home folder. */
nonet_phrase io_path_name(const char *path);

#endif
