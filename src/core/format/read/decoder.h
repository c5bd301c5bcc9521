/* Bytes in UTF-8, UTF-16 or Latin-1 become lines of ASCII. A look-alike becomes the character that
 * it stands for: a no-break space a space, a thin line of a frame '|' and a heavy one '!'. */
#ifndef NONET_CORE_FORMAT_READ_DECODER_H
#define NONET_CORE_FORMAT_READ_DECODER_H

#include <iconv.h>

#include "core/base/buffer.h"

enum {
    NONET_MAX_LINE_MB = 32
};

/* Starts zeroed, but for the first three. `take` gets NULL for `json` unless the line has more than
 * ASCII within double quotes. Then that is the line with those characters kept, as JSON's escapes:
 * a curly quote in a title must not end its string. */
typedef struct {
    void (*take)(void *context, char *line, char *json);
    void *context;
    int (*digit_value)(uint32_t character); /* or NULL */
    nonet_buffer bytes, line;               /* not yet decoded; decoded, but not yet ended */
    int64_t line_number;                    /* of the last one taken */
    const char *problem; /* that ended the decoding, in the line after that; or NULL */
    iconv_t converter;
    size_t unit; /* bytes: 2 for UTF-16, and 0 until the converter is open */
    bool after_return;
    nonet_buffer json;
    int copied; /* bytes of `line` that `json` has caught up with */
    bool in_string, after_backslash, has_escapes;
} nonet_decoder;

extern const char nonet_not_text[]; /* the one problem that is in no one line */

/* With `is_last`, a line that lacks its end is taken too. */
void nonet_decode(nonet_decoder *decoder, const char *bytes, size_t length, bool is_last);
void nonet_decoder_free(nonet_decoder *decoder);

/* Adds what stands for the character: nothing, if it is invisible. */
void nonet_add_as_ascii(nonet_buffer *text, int32_t character, int (*digit_value)(uint32_t));

/* Adds the character as a string of JSON has it in ASCII. */
void nonet_add_as_escape(nonet_buffer *text, int32_t character);

#endif
