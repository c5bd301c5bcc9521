/* Lines that stand together, as a table of cells: how they are cut, which of them are rows, and
 * which columns are a grid's. */
#ifndef NONET_CORE_FORMAT_READ_TABLE_H
#define NONET_CORE_FORMAT_READ_TABLE_H

#include "core/format/read/tokens.h"

enum {
    NONET_MAX_BLOCK =
        6 * NONET_MAX_SIZE + 8 /* two grids, with a divider and a gap after each row */
};

typedef struct {
    nonet_row row;
    int64_t number;
    char text[1024];
} nonet_block_line;

typedef struct {
    nonet_way way;
    int width;          /* of a row, in cells */
    int size;           /* of a grid: less, if there are margins, labels or several side by side */
    int margin, stride; /* the column where the first grid starts, and from there to the next */
    int least_margin;   /* that would still take in all the digits */
    bool has_header;    /* the first row only names the columns */
    int count;
    struct {
        const nonet_block_line *line;
        int gap_before; /* blank lines */
        bool divider_before;
    } rows[NONET_MAX_BLOCK];
} nonet_table;

/* Once no more lines will come, their number breaks ties. */
void nonet_make_table(const nonet_input *input, const nonet_block_line *lines, int count,
                      bool is_final, nonet_table *table);

/* Takes up to a grid of rows from `first` on, as far as they are of the right width. Returns how
 * many. */
int nonet_gather_rows(const nonet_table *table, int first, int column, nonet_tokens *tokens);

#endif
