/* A set of cells of a grid up to 9x9. The operators &, |, ^ and ~ work on it. */
#ifndef NONET_CORE_PUZZLE_BITBOARDS_H
#define NONET_CORE_PUZZLE_BITBOARDS_H

#include "core/base/bits.h"
#include "core/puzzle/board.h"

typedef uint64_t nonet_cells __attribute__((vector_size(16)));

#define NONET_NO_CELLS ((nonet_cells){0, 0})

static inline nonet_cells nonet_cell(int cell)
{
    uint64_t bit = (uint64_t)1 << (cell & 63);
    return cell < 64 ? (nonet_cells){bit, 0} : (nonet_cells){0, bit};
}

static inline bool nonet_any(nonet_cells cells)
{
    return (cells[0] | cells[1]) != 0;
}

static inline bool nonet_holds(nonet_cells cells, int cell)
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

/* The first cell after `cell`, or -1. */
static inline int nonet_next_cell(nonet_cells cells, int cell)
{
    uint64_t later = ~(uint64_t)0 << ((cell + 1) & 63);
    cells &= cell < 63 ? (nonet_cells){later, ~(uint64_t)0} : (nonet_cells){0, later};
    return nonet_any(cells) ? nonet_first_cell(cells) : -1;
}

static inline int nonet_cell_count(nonet_cells cells)
{
    return nonet_count((nonet_set)cells[0]) + nonet_count((nonet_set)(cells[0] >> 32)) +
           nonet_count((nonet_set)cells[1]);
}

/* Runs the next statement for each cell, in reading order. `cells` is read at every turn. */
#define FOR_EACH_CELL(cell, cells) \
    for (int(cell) = nonet_next_cell(cells, -1); (cell) >= 0; (cell) = nonet_next_cell(cells, cell))

enum {
    NONET_BITBOARD_SIZE = 9,
    NONET_BITBOARD_CELLS = NONET_BITBOARD_SIZE * NONET_BITBOARD_SIZE,
    NONET_BITBOARD_HOUSES = NONET_HOUSE_KINDS * NONET_BITBOARD_SIZE,
};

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
