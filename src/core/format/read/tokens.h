/* A line, cut into cells as they were written; and those made into an entry. */
#ifndef NONET_CORE_FORMAT_READ_TOKENS_H
#define NONET_CORE_FORMAT_READ_TOKENS_H

#include "core/format/read/parser.h"

/* The ways to cut. Where the rows of a grid fit two equally, the earlier is meant. */
typedef enum {
    NONET_BY_FIELD,     /* 5,3,,,7      an empty field is a blank */
    NONET_BY_COLUMN,    /* | 5 3   |    a frame fixes the columns, two to a cell */
    NONET_BY_CHARACTER, /* 53. .7. */
    NONET_BY_WORD,      /* 12 0 -1 7, or pencil marks */
    NONET_BY_COLUMN_OF_3,
    NONET_BY_COLUMN_OF_4,
    NONET_BY_COLUMN_OF_1,
    NONET_BY_POSITION, /* 53  7        each space is a blank */
    NONET_WAYS,
} nonet_way;

/* Values beside 1 to 99 for numbers, and 10 to 35 for A to Z. */
enum {
    NONET_BLANK = 0,
    NONET_ZERO = 100,
    NONET_QUERY, /* '?', which is a blank only where nothing else is */
    NONET_STRAY,
};

int nonet_token_value(nonet_span token);

/* The candidates that a word of pencil marks lists; 0 if it is none. */
nonet_set nonet_token_marks(nonet_span token);

typedef struct {
    int count;                /* may be more than are kept */
    int strays;               /* that fit no grid so wide, lone letters aside */
    int letters, odd_letters; /* lone ones; and those of them that fit no such grid */
    int written_blanks;
    bool repeats;      /* a digit stands twice */
    nonet_set lengths; /* of its shorter words */
    nonet_set bars;    /* after how many cells each stands; only the heavy ones, if there are any */
    nonet_span cells[NONET_MAX_CELLS];
} nonet_tokens;

/* Returns false if the text is clearly not written that way. */
bool nonet_cut(const char *text, nonet_way way, nonet_tokens *tokens);

/* Emits the first stray among the cells of a grid and returns true, if there is one. `lines` has
 * the line of each row, or just one for a puzzle on one line. */
bool nonet_refuse_stray(nonet_input *input, const nonet_tokens *tokens, nonet_shape shape,
                        const int64_t *lines, bool one_line);

/* Emits a whole grid, or its first stray. */
void nonet_emit_cells(nonet_input *input, const nonet_tokens *tokens, nonet_shape shape,
                      const int64_t *lines, bool one_line);

/* The size whose number of cells is nearest. Beyond the limit, it must be exact. */
int nonet_size_near(const nonet_input *input, int cell_count);

/* Emits a puzzle on one line, whose size its number of cells tells; or what is wrong with it. */
void nonet_emit_whole(nonet_input *input, const nonet_tokens *tokens, int64_t line);

/* ---- A line as the row of a grid ---- */

typedef enum {
    NONET_GAP,
    NONET_DIVIDER,
    NONET_UNFILLED, /* no digit or letter: an empty row or a divider, by its neighbours */
    NONET_FILLED,
    NONET_TEXT,
} nonet_row_kind;

typedef struct {
    nonet_row_kind kind;
    char blank;             /* the last of . _ * - ? in it, or 0 */
    int counts[NONET_WAYS]; /* of cells; 0 if it cannot be cut that way */
    nonet_set clean;        /* the ways that leave nothing odd */
} nonet_row;

nonet_row nonet_row_of(const char *text);

#endif
