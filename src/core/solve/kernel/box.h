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

INLINE int cell_in_box(int band, int stack, int slot)
{
    return 27 * band + 3 * stack + 9 * (slot / 3) + slot % 3;
}

/* The candidates of a cell that holds `digit`, or 0 for a blank. */
INLINE int16_t candidates_for(int digit)
{
    static const int16_t candidates[10] = {ANY_DIGIT, 1, 2, 4, 8, 16, 32, 64, 128, 256};
    return candidates[digit];
}

INLINE lanes if_open(lanes cell, lanes then, lanes otherwise)
{
    return choose(cell, cell - 1, then, otherwise);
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

/* The same with a count in place of the digits. */
INLINE triads open_cells_in_triads(const lanes cells[9])
{
    triads box = {0};
    UNROLLED
    for (int slot = 0; slot < 9; slot++) {
        lanes open = if_open(cells[slot], in_every_lane(1), (lanes){0});
        box.across[slot / 3] += open;
        box.down[slot % 3] += open;
    }
    return box;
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
 * digit take it from each other. */
INLINE void take_settled(lanes cells[9])
{
    lanes settled[9];
    lanes taken = {0};
    UNROLLED
    for (int slot = 0; slot < 9; slot++) {
        settled[slot] = if_open(cells[slot], (lanes){0}, cells[slot]);
        taken ^= settled[slot];
    }
    UNROLLED
    for (int slot = 0; slot < 9; slot++)
        cells[slot] &= ~(taken ^ settled[slot]);
}

/* Three boxes in a line share out a digit, one triad each. So a triad can hold it only if the
 * other two boxes can take the other two lines between them. */
INLINE void keep_possible(lanes own[3], const lanes left[3], const lanes right[3])
{
    own[0] &= (left[1] & right[2]) | (left[2] & right[1]);
    own[1] &= (left[0] & right[2]) | (left[2] & right[0]);
    own[2] &= (left[0] & right[1]) | (left[1] & right[0]);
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
INLINE void narrow_box(lanes cells[9], const triads *kept)
{
    /* A digit left with one row and one column of the box has one cell. */
    lanes hidden = ~(in_several(kept->across) | in_several(kept->down));
    UNROLLED
    for (int slot = 0; slot < 9; slot++) {
        lanes digits = cells[slot] & kept->across[slot / 3] & kept->down[slot % 3];
        cells[slot] = choose(digits, hidden, digits & hidden, digits);
    }
    take_settled(cells);
}

#endif
