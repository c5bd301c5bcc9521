/* Rows that stand together vote on how they are to be cut into cells, and on the grid's size. */
#ifndef NONET_CORE_FORMAT_READ_VOTE_H
#define NONET_CORE_FORMAT_READ_VOTE_H

#include "core/format/read/profile.h"
#include "core/format/read/symbols.h"

enum {
    NONET_MAX_ROWS = 4 * NONET_MAX_SIZE + 8 /* two grids, and dividers that may be rows */
};

typedef struct {
    char text[1024];
    int64_t line;
    nonet_profile profile;
    int counts[NONET_WAYS];      /* of cells; 0 if it cannot be cut that way */
    nonet_set clean;             /* the ways that leave nothing odd */
    int first_field, last_field; /* of those that are not empty */
    int filled_fields;           /* -1 if one is more than a digit */
    int gap_before;              /* blank lines */
    bool divider_before;
} nonet_row;

void nonet_row_init(nonet_row *row, const char *text, int64_t line, const nonet_profile *profile);

static inline bool nonet_is_punctuation(const nonet_row *row)
{
    return row->profile.kind == NONET_PUNCTUATION;
}

typedef struct {
    nonet_way way;
    int size;
    int width;  /* of a row: more than the size if a spreadsheet has margins */
    int margin; /* at the left */
    const nonet_row *rows[NONET_MAX_ROWS]; /* without the dividers */
    int count;
} nonet_reading;

/* Once no more rows will come, their number breaks ties. */
nonet_reading nonet_vote(const nonet_sink *sink, const nonet_row *rows, int count, bool is_final);

/* Cuts up to a grid of rows from `first` on, as far as they are of the right width. Returns how
 * many. */
int nonet_gather_rows(const nonet_reading *reading, int first, nonet_split *cells);

#endif
