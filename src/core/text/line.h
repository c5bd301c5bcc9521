/* The reader's first stage: what one line of text is, judged as a whole. */
#ifndef NONET_LINE_H
#define NONET_LINE_H

#include "core/board.h"

typedef enum {
    NONET_LINE_FILLER, /* blank, a rule between bands, or a comment: allowed inside a grid */
    NONET_LINE_TEXT,   /* a title or note: allowed between grids */
    NONET_LINE_ROW,
    NONET_LINE_PUZZLE, /* a whole puzzle */
} nonet_line_kind;

typedef struct {
    nonet_line_kind kind;
    nonet_phrase fault;            /* what is wrong with a damaged row or puzzle, or "" */
    nonet_set row[NONET_MAX_SIZE]; /* the digits written in each cell of a row; none for a blank */
    nonet_position position;       /* of a whole puzzle */
} nonet_line;

void nonet_line_parse(const char *text, nonet_shape shape, nonet_line *line);

#endif
