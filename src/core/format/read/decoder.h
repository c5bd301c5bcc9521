/* The first stage: bytes in UTF-8, UTF-16 or Latin-1 become lines of ASCII. Look-alikes become the
 * character that they stand for: a no-break space a space, a drawn frame bars and signs. */
#ifndef NONET_CORE_FORMAT_READ_DECODER_H
#define NONET_CORE_FORMAT_READ_DECODER_H

#include "core/base/buffer.h"

enum {
    NONET_MAX_LINE_MB = 32
};

typedef enum {
    NONET_NOT_SNIFFED,
    NONET_HALF_SNIFFED,
    NONET_BYTES,
    NONET_UTF16_LITTLE,
    NONET_UTF16_BIG,
} nonet_encoding;

/* Starts zeroed. */
typedef struct {
    nonet_buffer line;
    int64_t line_number;
    const char *problem;
    nonet_encoding encoding;
    unsigned char first_byte; /* of a pair */
    bool has_first_byte;
    bool after_return;
    bool in_line;
} nonet_decoder;

typedef enum {
    NONET_NEEDS_MORE,
    NONET_LINE_READY, /* `line` is the caller's to read or change, until the next call */
    NONET_UNREADABLE, /* see `problem` */
} nonet_decoded;

/* Moves `*bytes` on, at most to the end of a line. */
nonet_decoded nonet_decode(nonet_decoder *decoder, const char **bytes, const char *end);

/* The last line may lack its end. */
nonet_decoded nonet_decode_end(nonet_decoder *decoder);

/* If so, a caller may take a line of ASCII for itself, and count it. */
static inline bool nonet_decoder_is_between_lines(const nonet_decoder *decoder)
{
    return decoder->encoding == NONET_BYTES && !decoder->in_line && !decoder->after_return;
}

#endif
