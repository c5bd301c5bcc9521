/* The third stage: what a piece is, judged as a whole and before the grid's size is known. */
#ifndef NONET_CORE_TEXT_READ_CENSUS_H
#define NONET_CORE_TEXT_READ_CENSUS_H

#include <stdbool.h>

typedef enum {
    NONET_GAP,
    NONET_RULE,
    NONET_HOLLOW, /* no digit or letter: an empty row or a rule, as its neighbours will show */
    NONET_ROW_OF_CELLS,
    NONET_TEXT,
} nonet_piece_kind;

typedef struct {
    nonet_piece_kind kind;
    char blank;   /* the last of . _ * - in it, or 0 */
    bool repeats; /* a digit or letter stands twice */
    bool has_zero;
} nonet_census;

nonet_census nonet_census_of(const char *text);

#endif
