/* The fourth stage: the ways to cut a piece into cells. The rows of a grid vote on which
 * is meant. */
#ifndef NONET_CORE_FORMAT_READ_SPLIT_H
#define NONET_CORE_FORMAT_READ_SPLIT_H

#include "core/puzzle/geometry.h"

/* A tie goes to the earlier. */
typedef enum {
    NONET_BY_FIELD,     /* 5,3,,,7      an empty field is a blank */
    NONET_BY_COLUMN,    /* | 5 3   |    a frame fixes the columns, two to a cell */
    NONET_BY_CHARACTER, /* 53. .7. */
    NONET_BY_NUMBER,    /* 12 0 -1 7 */
    NONET_BY_MARKS,     /* 5 3 124 26 */
    NONET_BY_COLUMN_OF_3,
    NONET_BY_COLUMN_OF_4,
    NONET_BY_COLUMN_OF_1,
    NONET_WAYS,
} nonet_way;

/* A slash parts the rows of a puzzle on one line, but in a shorter piece it is
 * text: 7.2/1.2/1.2. */
enum {
    NONET_SLASHES_PART_FROM = 81
};

/* Values beside 1 to 9, and 10 to 35 for numbers and for A to Z. */
enum {
    NONET_BLANK = 0,
    NONET_ZERO = 100,
    NONET_STRAY,
    NONET_NOTES,
    NONET_ENTERED, /* a player's digit, which may be wrong */
};

typedef struct {
    uint8_t value;
    char text[3]; /* how it starts, for a message */
    nonet_set notes;
} nonet_token;

typedef struct {
    int count; /* may be more than are kept */
    int strays;
    nonet_set word_lengths; /* of the shorter words */
    nonet_set bars;         /* after how many cells each bar of a frame stands */
    nonet_token tokens[NONET_MAX_CELLS];
} nonet_split;

/* Returns false if the piece is clearly not written that way. */
bool nonet_split_piece(const char *text, nonet_way way, nonet_split *split);

/* One cell for each character. */
void nonet_split_word(const char *word, size_t length, nonet_split *split);

#endif
