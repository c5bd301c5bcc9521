/* Temporary folders and the files in them. */
#ifndef NONET_TESTS_SUPPORT_FOLDER_H
#define NONET_TESTS_SUPPORT_FOLDER_H

#include "io/file.h"

/* A new, empty folder that is removed when the test ends. */
io_path folder_new(void);

/* Creates the folders on the way. */
void folder_write(const io_path *folder, const char *name, const char *text);

/* The text lasts until the next call. */
const char *folder_read(const io_path *folder, const char *name);

#endif
