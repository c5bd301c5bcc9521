/* The third stage: what a piece is, judged as a whole and before the grid's size is known. */
#ifndef NONET_CORE_FORMAT_READ_PROFILE_H
#define NONET_CORE_FORMAT_READ_PROFILE_H

#include <stdbool.h>

typedef enum {
    NONET_GAP,
    NONET_DIVIDER,
    NONET_PUNCTUATION, /* no digit or letter: an empty row or a divider, by its neighbours */
    NONET_ROW_OF_CELLS,
    NONET_TEXT,
} nonet_piece_kind;

typedef struct {
    nonet_piece_kind kind;
    char blank;   /* the last of . _ * - in it, or 0 */
    bool repeats; /* a digit or letter stands twice */
    bool has_zero;
} nonet_profile;

nonet_profile nonet_profile_of(const char *text);

#endif
