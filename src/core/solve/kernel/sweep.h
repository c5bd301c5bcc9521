/* Propagation in all lanes at once: singles, pointing and claiming. */
#ifndef NONET_CORE_SOLVE_KERNEL_SWEEP_H
#define NONET_CORE_SOLVE_KERNEL_SWEEP_H

#include "core/solve/kernel/lanes.h"

/* Takes each settled digit from the box's other cells, then stores the cells and their triads.
 * Returns the digits that a triad has lost. */
INLINE lanes store_box(boards *b, int band, int stack, lanes cells[9])
{
    lanes settled[9];
    lanes taken = {0};
    UNROLLED
    for (int slot = 0; slot < 9; slot++) {
        settled[slot] = cells[slot] & (without_lowest(cells[slot]) == 0);
        taken |= settled[slot];
    }
    UNROLLED
    for (int slot = 0; slot < 9; slot++) {
        cells[slot] = (cells[slot] & ~taken) | settled[slot];
        b->cells[cell_in_box(band, stack, slot)] = cells[slot];
    }
    triads *box = &b->boxes[band][stack];
    lanes lost = {0};
    UNROLLED
    for (size_t i = 0; i < 3; i++) {
        lanes across = cells[3 * i] | cells[3 * i + 1] | cells[3 * i + 2];
        lanes down = cells[i] | cells[i + 3] | cells[i + 6];
        lost |= (across ^ box->across[i]) | (down ^ box->down[i]);
        box->across[i] = across;
        box->down[i] = down;
    }
    return lost;
}

/* Three boxes in a line share out a digit, one triad each. So a triad can hold it only if the
 * other two boxes can take the other two lines between them. */
INLINE void keep_possible(const lanes own[3], const lanes left[3], const lanes right[3],
                          lanes kept[3])
{
    kept[0] = own[0] & ((left[1] & right[2]) | (left[2] & right[1]));
    kept[1] = own[1] & ((left[0] & right[2]) | (left[2] & right[0]));
    kept[2] = own[2] & ((left[0] & right[1]) | (left[1] & right[0]));
}

INLINE lanes in_several(const lanes triad[3])
{
    return (triad[0] & triad[1]) | (triad[2] & (triad[0] | triad[1]));
}

INLINE lanes sweep_box(boards *b, int band, int stack)
{
    triads kept;
    keep_possible(b->boxes[band][stack].across, b->boxes[band][(stack + 1) % 3].across,
                  b->boxes[band][(stack + 2) % 3].across, kept.across);
    keep_possible(b->boxes[band][stack].down, b->boxes[(band + 1) % 3][stack].down,
                  b->boxes[(band + 2) % 3][stack].down, kept.down);
    /* A digit left with one row and one column of the box has one cell. */
    lanes hidden = ~(in_several(kept.across) | in_several(kept.down));

    lanes cells[9];
    UNROLLED
    for (int slot = 0; slot < 9; slot++) {
        lanes digits =
            b->cells[cell_in_box(band, stack, slot)] & kept.across[slot / 3] & kept.down[slot % 3];
        cells[slot] = digits & (hidden | ((digits & hidden) == 0));
    }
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
    return lost != 0;
}

#endif
