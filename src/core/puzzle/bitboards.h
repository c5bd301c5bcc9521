/* Bitboards: a board up to 9x9 as sets of cells, for the techniques that reach across houses. */
#ifndef NONET_CORE_PUZZLE_BITBOARDS_H
#define NONET_CORE_PUZZLE_BITBOARDS_H

#include "core/puzzle/board.h"

/* A set of up to 128 cells. The operators &, |, ^ and ~ work on it. */
typedef uint64_t nonet_cells __attribute__((vector_size(16)));

#define NONET_NO_CELLS ((nonet_cells){0, 0})

static inline nonet_cells nonet_cell_bit(int cell)
{
    uint64_t bit = (uint64_t)1 << (cell & 63);
    return cell < 64 ? (nonet_cells){bit, 0} : (nonet_cells){0, bit};
}

static inline bool nonet_any(nonet_cells cells)
{
    return (cells[0] | cells[1]) != 0;
}

static inline bool nonet_cells_has(nonet_cells cells, int cell)
{
    return ((cell < 64 ? cells[0] : cells[1]) >> (cell & 63)) & 1;
}

static inline bool nonet_within(nonet_cells cells, nonet_cells whole)
{
    return !nonet_any(cells & ~whole);
}

static inline bool nonet_same_cells(nonet_cells cells, nonet_cells other)
{
    return !nonet_any(cells ^ other);
}

/* `cells` must not be empty. */
static inline int nonet_first_cell(nonet_cells cells)
{
    return cells[0] ? __builtin_ctzll(cells[0]) : 64 + __builtin_ctzll(cells[1]);
}

/* `cells` must have at least two. */
static inline int nonet_second_cell(nonet_cells cells)
{
    return nonet_first_cell(cells & ~nonet_cell_bit(nonet_first_cell(cells)));
}

static inline int nonet_cell_count(nonet_cells cells)
{
    return nonet_count(cells[0]) + nonet_count(cells[1]);
}

/* The cells that FOR_EACH_CELL has yet to visit. */
typedef struct {
    uint64_t low, high;
    bool done;
} nonet_cell_iterator;

static inline nonet_cell_iterator nonet_iterate_cells(nonet_cells cells)
{
    return (nonet_cell_iterator){.low = cells[0], .high = cells[1]};
}

/* Returns -1 when there are no more. */
static inline int nonet_next_cell(nonet_cell_iterator *rest)
{
    if (rest->low) {
        int cell = nonet_lowest(rest->low);
        rest->low &= rest->low - 1;
        return cell;
    }
    int cell = rest->high ? 64 + nonet_lowest(rest->high) : -1;
    rest->high &= rest->high - 1;
    return cell;
}

/* Runs the next statement for each cell, in reading order. `cells` is read once. The outer loop
 * runs once: it is there to declare the iterator. */
#define FOR_EACH_CELL(cell, cells)                                                        \
    for (nonet_cell_iterator cell##_rest = nonet_iterate_cells(cells); !cell##_rest.done; \
         cell##_rest.done = true)                                                         \
        for (int(cell); ((cell) = nonet_next_cell(&cell##_rest)) >= 0;)

/* A set of the houses of a grid up to 9x9. */
typedef uint64_t nonet_house_set;

static inline nonet_house_set nonet_house_bit(int house)
{
    return (nonet_house_set)1 << house;
}

enum {
    NONET_BITBOARD_SIZE = 9,
    NONET_BITBOARD_CELLS = NONET_BITBOARD_SIZE * NONET_BITBOARD_SIZE,
    NONET_BITBOARD_HOUSES = 3 * NONET_BITBOARD_SIZE + NONET_MAX_EXTRA_HOUSES,
};
_Static_assert(NONET_BITBOARD_HOUSES <= 64, "too many houses for a nonet_house_set");

typedef struct {
    const nonet_board *board;
    nonet_cells houses[NONET_BITBOARD_HOUSES];
    nonet_cells peers[NONET_BITBOARD_CELLS];
    nonet_cells with[NONET_BITBOARD_SIZE + 1]; /* the cells where each digit is a candidate */
    nonet_cells empty;
} nonet_bitboards;

/* Returns false for a board larger than 9x9. */
bool nonet_bitboards_init(nonet_bitboards *bits, const nonet_board *board);

/* The empty cells that see every one of `cells`. */
nonet_cells nonet_seeing_all(const nonet_bitboards *bits, nonet_cells cells);

/* The cells that see at least one of `cells`. */
nonet_cells nonet_seeing_any(const nonet_bitboards *bits, nonet_cells cells);

/* The candidates that `cells` have between them. */
nonet_set nonet_digits_in(const nonet_board *board, nonet_cells cells);

/* The first house that holds all of `cells`, or -1. */
int nonet_house_around(const nonet_geometry *geometry, nonet_cells cells);

/* Calls `visit` for each non-empty subset of `cells`, which are at most nine. */
typedef void nonet_subset_visitor(void *context, nonet_cells subset, int count, nonet_set digits);
void nonet_each_subset(const nonet_board *board, nonet_cells cells, nonet_subset_visitor *visit,
                       void *context);

#endif
