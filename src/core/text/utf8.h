/* UTF-8 decoding that does not depend on the locale. */
#ifndef NONET_UTF8_H
#define NONET_UTF8_H

#include <stdbool.h>
#include <stdint.h>

enum {
    NONET_BAD_UTF8 = -1
};

/* Returns the character at `*text` and moves past it. A byte that starts no valid character is
 * passed over as NONET_BAD_UTF8. */
int32_t nonet_utf8_next(const char **text);

/* False for control characters and NONET_BAD_UTF8. */
static inline bool nonet_is_printable(int32_t character)
{
    return character >= 0xA0 || (character >= ' ' && character <= '~');
}

#endif
