/* One 9x9 in nine vectors: a vector for each slot of a box, and a lane for each box.
 *
 *     lane    0  1  2  3     4  5  6  7     8  9 10 11    12 13 14 15
 *     box     1  2  3 (1)    4  5  6 (4)    7  8  9 (7)   (1  2  3  1)
 *
 * A band is four lanes, or 64 bits, as processors move those about quickly. The lanes to spare
 * repeat other boxes, so they need no care: whatever holds in them holds in a real one. */
#ifndef NONET_CORE_SOLVE_KERNEL_BOARD_H
#define NONET_CORE_SOLVE_KERNEL_BOARD_H

#include "core/solve/kernel/box.h"

typedef struct {
    lanes cells[9];
} board;

/* The lane that each lane is, or repeats. */
static const lanes own_lanes = {0, 1, 2, 0, 4, 5, 6, 4, 8, 9, 10, 8, 0, 1, 2, 0};

typedef uint64_t bands __attribute__((vector_size(sizeof(lanes))));

INLINE int cell_in_lane(int lane, int slot)
{
    return cell_in_box(lane / 4 % 3 * 3 + lane % 4 % 3, slot);
}

/* Gives each box the value of the next one in its band, and the last box that of the first. */
INLINE lanes next_across(lanes boxes)
{
#ifdef __AVX2__
    return (lanes){boxes[1],  boxes[2],  boxes[0],  boxes[1],  boxes[5], boxes[6],
                   boxes[4],  boxes[5],  boxes[9],  boxes[10], boxes[8], boxes[9],
                   boxes[13], boxes[14], boxes[12], boxes[13]};
#else
    return (lanes)((bands)boxes >> 16 | (bands)boxes << 32);
#endif
}

/* The same for its stack. */
INLINE lanes next_down(lanes boxes)
{
#ifdef __AVX2__
    bands each = (bands)boxes;
    return (lanes)(bands){each[1], each[2], each[0], each[1]};
#else
    typedef uint64_t two_bands __attribute__((vector_size(sizeof(lanes) / 2)));
    two_bands halves[2];
    memcpy(halves, &boxes, sizeof boxes);
    two_bands moved[2] = {{halves[0][1], halves[1][0]}, halves[0]};
    memcpy(&boxes, moved, sizeof boxes);
    return boxes;
#endif
}

/* What each triad can hold, given those of the other boxes in its band or stack. */
INLINE triads kept_triads(const triads *boxes)
{
    lanes left[3];
    lanes right[3];
    lanes upper[3];
    lanes lower[3];
    UNROLLED
    for (int i = 0; i < 3; i++) {
        right[i] = next_across(boxes->across[i]);
        left[i] = next_across(right[i]);
        lower[i] = next_down(boxes->down[i]);
        upper[i] = next_down(lower[i]);
    }
    return possible_triads(boxes, left, right, upper, lower);
}

INLINE board board_of(const uint8_t cells[CELLS])
{
    board b;
    UNROLLED
    for (int slot = 0; slot < 9; slot++) {
        UNROLLED
        for (int lane = 0; lane < NONET_LANES; lane++)
            b.cells[slot][lane] = candidates_for(cells[cell_in_lane(lane, slot)]);
    }
    return b;
}

/* Rules out candidates of the cells that are blank. */
INLINE void remove_candidates(board *b, const nonet_set removed[CELLS])
{
    for (int slot = 0; slot < 9; slot++) {
        lanes gone;
        UNROLLED
        for (int lane = 0; lane < NONET_LANES; lane++)
            gone[lane] = (int16_t)(removed[cell_in_lane(lane, slot)] >> 1 & ANY_DIGIT);
        b->cells[slot] &= ~if_any(without_lowest(b->cells[slot]), gone);
    }
}

/* The board must be full. */
INLINE void write_digits(const board *b, uint8_t cells[CELLS])
{
    UNROLLED
    for (int slot = 0; slot < 9; slot++) {
        UNROLLED
        for (int box = 0; box < 9; box++)
            cells[cell_in_box(box, slot)] = digit_of(b->cells[slot][box / 3 * 4 + box % 3]);
    }
}

#endif
