/* A puzzle saved for the player's own use. */
#ifndef NONET_IO_EXPORT_FILE_H
#define NONET_IO_EXPORT_FILE_H

#include "core/base/buffer.h"

/* Writes a new file in the present folder, such as nonet-2.sdk. `outcome` is its whole name, or why
 * it could not be written. */
bool io_export(const nonet_buffer *text, const char *extension, nonet_phrase *outcome);

#endif
