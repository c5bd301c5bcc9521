/* Propagation in one box of a 9x9: singles, pointing and claiming. Each lane is another box.
 *
 * A cell holds its candidates: bit d-1 is set while it may be d. It is settled once it has only
 * one, and open until then. A triad is the three cells where a box meets a line. All that a box
 * needs to know of its neighbours is what their triads can hold:
 *
 *                      a b c     across[0] = a | b | c
 *                      d e f     across[1] = d | e | f
 *                      g h i     across[2] = g | h | i
 *        down[0] = a | d | g, and so on */
#ifndef NONET_CORE_SOLVE_KERNEL_BOX_H
#define NONET_CORE_SOLVE_KERNEL_BOX_H

#include "core/base/bits.h"
#include "core/solve/kernel/lanes.h"

enum {
    CELLS = 81,
    CELL_BITS = 7,
    DIGIT_BITS = 9,
    ANY_DIGIT = (1 << DIGIT_BITS) - 1,
};

typedef struct {
    lanes across[3], down[3];
} triads;

/* Boxes, and the slots of a box, are numbered by rows. */
INLINE int cell_in_box(int index, int slot)
{
    return 27 * (index / 3) + 3 * (index % 3) + 9 * (slot / 3) + slot % 3;
}

/* The candidates of a cell that holds `digit`, or 0 for a blank. */
INLINE int16_t candidates_for(int digit)
{
    static const int16_t candidates[10] = {ANY_DIGIT, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    return candidates[digit];
}

/* The cell must be settled. */
INLINE uint8_t digit_of(int16_t cell)
{
    return (uint8_t)(nonet_lowest((uint16_t)cell) + 1);
}

/* The cell itself if it is settled, or else 0. `cell ^ (cell - 1)` is the lowest candidate and all
 * the bits below it, which is more than `cell - 1` only if there is no higher candidate. */
INLINE lanes settled_digit(lanes cell)
{
    return excess(cell ^ (cell - 1), cell - 1);
}

INLINE triads triads_of(const lanes cells[9])
{
    triads box;
    UNROLLED
    for (size_t i = 0; i < 3; i++) {
        box.across[i] = cells[3 * i] | cells[3 * i + 1] | cells[3 * i + 2];
        box.down[i] = cells[i] | cells[i + 3] | cells[i + 6];
    }
    return box;
}

/* The same with sums, for a number in each cell. */
INLINE triads triad_sums(const lanes numbers[9])
{
    triads box;
    UNROLLED
    for (size_t i = 0; i < 3; i++) {
        box.across[i] = numbers[3 * i] + numbers[3 * i + 1] + numbers[3 * i + 2];
        box.down[i] = numbers[i] + numbers[i + 3] + numbers[i + 6];
    }
    return box;
}

/* 1 if the cell is open, or else 0. */
INLINE lanes one_if_open(lanes cell)
{
    return lesser(without_lowest(cell), in_every_lane(1));
}

INLINE lanes sum_of(const lanes triad[3])
{
    return triad[0] + triad[1] + triad[2];
}

/* The digits in which any triad differs. */
INLINE lanes difference(const triads *box, const triads *other)
{
    lanes digits = {0};
    UNROLLED
    for (int i = 0; i < 3; i++)
        digits |= (box->across[i] ^ other->across[i]) | (box->down[i] ^ other->down[i]);
    return digits;
}

/* Takes each settled digit from the box's other cells. Two cells that have settled on the same
 * digit take it from each other, unless the search is to run as released. */
INLINE void take_settled(lanes cells[9], bool as_released)
{
    lanes settled[9];
    lanes untaken = in_every_lane(ANY_DIGIT);
    UNROLLED
    for (int slot = 0; slot < 9; slot++) {
        settled[slot] = settled_digit(cells[slot]);
        untaken = as_released ? untaken & ~settled[slot] : untaken ^ settled[slot];
    }
    UNROLLED
    for (int slot = 0; slot < 9; slot++)
        cells[slot] &= untaken ^ settled[slot];
}

/* Three boxes in a line share out a digit, one triad each. So a triad can hold it only if the
 * other two boxes can take the other two lines between them. */
INLINE triads possible_triads(const triads *own, const lanes left[3], const lanes right[3],
                              const lanes upper[3], const lanes lower[3])
{
    triads kept;
    UNROLLED
    for (int i = 0; i < 3; i++) {
        int j = (i + 1) % 3;
        int k = (i + 2) % 3;
        kept.across[i] = own->across[i] & ((left[j] & right[k]) | (left[k] & right[j]));
        kept.down[i] = own->down[i] & ((upper[j] & lower[k]) | (upper[k] & lower[j]));
    }
    return kept;
}

INLINE lanes in_any(const lanes triad[3])
{
    return triad[0] | triad[1] | triad[2];
}

INLINE lanes in_several(const lanes triad[3])
{
    return (triad[0] & triad[1]) | (triad[2] & (triad[0] | triad[1]));
}

/* Leaves in each cell what both its triads have kept, and then places the singles. */
INLINE void narrow_box(lanes cells[9], const triads *kept, bool as_released)
{
    /* Any other digit has one row and one column of the box, and so is a hidden single. */
    lanes spread = in_several(kept->across) | in_several(kept->down);
    UNROLLED
    for (int slot = 0; slot < 9; slot++) {
        lanes digits = cells[slot] & kept->across[slot / 3] & kept->down[slot % 3];
        cells[slot] = digits & ~if_any(digits & ~spread, spread);
    }
    take_settled(cells, as_released);
}

#endif
