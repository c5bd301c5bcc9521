/* NONET_LANES puzzles side by side, each in its own lane of every vector, and propagation in all of
 * them at once.
 *
 *                            lane 0      lane 1            last lane
 *     boxes[0].cells[0]    | 000010000 | 101000110 | ... | 111111111 |    r1c1
 *     boxes[0].cells[1]    | 000000100 | 000000001 | ... | 011001000 |    r1c2
 *       ...
 *     boxes[8].cells[8]    | 110000001 | 000101000 | ... | 000000010 |    r9c9 */
#ifndef NONET_CORE_SOLVE_KERNEL_SWEEP_H
#define NONET_CORE_SOLVE_KERNEL_SWEEP_H

#include "core/solve/kernel/box.h"

typedef struct {
    lanes cells[9];
    triads triads;
} box;

/* The other two boxes of each box's band, and of its stack. */
static const struct {
    uint8_t left, right, upper, lower;
} neighbours[9] = {{2, 1, 6, 3}, {0, 2, 7, 4}, {1, 0, 8, 5}, {5, 4, 0, 6}, {3, 5, 1, 7},
                   {4, 3, 2, 8}, {8, 7, 3, 0}, {6, 8, 4, 1}, {7, 6, 5, 2}};

/* GCC would copy a whole struct by way of the stack. */
INLINE void store_triads(triads *to, const triads *from)
{
    UNROLLED
    for (int i = 0; i < 3; i++) {
        to->across[i] = from->across[i];
        to->down[i] = from->down[i];
    }
}

/* Stores the cells and their triads. Returns the digits that a triad has lost. */
INLINE lanes store_box(box *b, const lanes cells[9])
{
    UNROLLED
    for (int slot = 0; slot < 9; slot++)
        b->cells[slot] = cells[slot];
    triads after = triads_of(cells);
    lanes lost = difference(&b->triads, &after);
    store_triads(&b->triads, &after);
    return lost;
}

INLINE lanes sweep_box(box boxes[9], int index, bool as_released)
{
    const box *b = &boxes[index];
    triads kept = possible_triads(&b->triads, boxes[neighbours[index].left].triads.across,
                                  boxes[neighbours[index].right].triads.across,
                                  boxes[neighbours[index].upper].triads.down,
                                  boxes[neighbours[index].lower].triads.down);
    lanes cells[9];
    UNROLLED
    for (int slot = 0; slot < 9; slot++)
        cells[slot] = b->cells[slot];
    narrow_box(cells, &kept, as_released);
    return store_box(&boxes[index], cells);
}

/* Returns a vector that is not zero in the lanes that moved. Boxes go by diagonals: the three of
 * one diagonal do not wait for each other, and each diagonal builds on the one before. */
INLINE lanes sweep(box boxes[9], bool as_released)
{
    static const uint8_t order[9] = {0, 4, 8, 1, 5, 6, 2, 3, 7};
    lanes lost = {0};
    NOT_UNROLLED
    for (int i = 0; i < 9; i++)
        lost |= sweep_box(boxes, order[i], as_released);
    return lost;
}

#endif
