/* NONET_LANES puzzles side by side, each in its own lane of every vector, and propagation in all of
 * them at once.
 *
 *                   lane 0      lane 1            last lane
 *     cells[0]    | 000010000 | 101000110 | ... | 111111111 |    r1c1
 *     cells[1]    | 000000100 | 000000001 | ... | 011001000 |    r1c2
 *       ...
 *     cells[80]   | 110000001 | 000101000 | ... | 000000010 |    r9c9 */
#ifndef NONET_CORE_SOLVE_KERNEL_SWEEP_H
#define NONET_CORE_SOLVE_KERNEL_SWEEP_H

#include "core/solve/kernel/box.h"

typedef struct {
    lanes cells[CELLS];
    triads boxes[3][3]; /* by band, then stack */
} boards;

/* Stores the cells and their triads. Returns the digits that a triad has lost. */
INLINE lanes store_box(boards *b, int band, int stack, const lanes cells[9])
{
    UNROLLED
    for (int slot = 0; slot < 9; slot++)
        b->cells[cell_in_box(band, stack, slot)] = cells[slot];
    triads after = triads_of(cells);
    lanes lost = difference(&b->boxes[band][stack], &after);
    b->boxes[band][stack] = after;
    return lost;
}

INLINE lanes sweep_box(boards *b, int band, int stack)
{
    triads kept = b->boxes[band][stack];
    keep_possible(kept.across, b->boxes[band][(stack + 1) % 3].across,
                  b->boxes[band][(stack + 2) % 3].across);
    keep_possible(kept.down, b->boxes[(band + 1) % 3][stack].down,
                  b->boxes[(band + 2) % 3][stack].down);
    lanes cells[9];
    UNROLLED
    for (int slot = 0; slot < 9; slot++)
        cells[slot] = b->cells[cell_in_box(band, stack, slot)];
    narrow_box(cells, &kept);
    return store_box(b, band, stack, cells);
}

/* Returns the mask of the lanes that moved. Boxes go by diagonals: the three of one diagonal do
 * not wait for each other, and each diagonal builds on the one before. */
INLINE lanes sweep(boards *b)
{
    lanes lost = {0};
    UNROLLED
    for (int i = 0; i < 9; i++)
        lost |= sweep_box(b, i % 3, (i + i / 3) % 3);
    return ~is_zero(lost);
}

#endif
