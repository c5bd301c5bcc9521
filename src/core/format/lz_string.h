/* The compression of the JavaScript library lz-string, in its base 64 form, which links to
 * f-puzzles and SudokuPad use. It is LZW with codes of growing width.
 * Debian has no C library for it. */
#ifndef NONET_CORE_FORMAT_LZ_STRING_H
#define NONET_CORE_FORMAT_LZ_STRING_H

#include "core/base/buffer.h"

enum {
    NONET_MAX_EXPANDED = 1 << 20 /* bytes; a few thousand codes can stand for gigabytes */
};

/* `text` is ASCII. */
void nonet_lz_compress(const char *text, nonet_buffer *out);

/* Fills `out`, which is empty, with the text. Any character beyond ASCII becomes an escape, as in a
 * string of JSON. The data marks its own end. Returns NULL, or what is wrong with it. */
const char *nonet_lz_expand(const char *data, nonet_buffer *out);

#endif
