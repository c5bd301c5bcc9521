/* How each lane stands after a sweep, and where it should guess. */
#ifndef NONET_CORE_SOLVE_KERNEL_STATUS_H
#define NONET_CORE_SOLVE_KERNEL_STATUS_H

#include "core/solve/kernel/sweep.h"

typedef struct {
    uint32_t failed, full; /* a bit for each lane */
    lanes pairs[9][9];     /* not zero where a cell has two candidates */
    triads open[9];        /* the number of open cells in each triad */
} lane_status;

/* The digits that every house can still hold. */
INLINE lanes digits_in_all_houses(const box boxes[9])
{
    lanes digits = in_every_lane(ANY_DIGIT);
    NOT_UNROLLED
    for (size_t i = 0; i < 3; i++) {
        const box *band = &boxes[3 * i];
        const box *stack = &boxes[i];
        UNROLLED
        for (int j = 0; j < 3; j++) {
            digits &= in_any(band[j].triads.across);
            digits &=
                band[0].triads.across[j] | band[1].triads.across[j] | band[2].triads.across[j];
            digits &= stack[0].triads.down[j] | stack[3].triads.down[j] | stack[6].triads.down[j];
        }
    }
    return digits;
}

/* In the released order of guesses, a cell with two candidates counts as two open cells. */
INLINE void find_status(const box boxes[9], bool as_released, lane_status *status)
{
    lanes least = in_every_lane(ANY_DIGIT);
    lanes any_open = {0};
    NOT_UNROLLED
    for (int index = 0; index < 9; index++) {
        lanes open[9];
        UNROLLED
        for (int slot = 0; slot < 9; slot++) {
            lanes cell = boxes[index].cells[slot];
            lanes pair = settled_digit(without_lowest(cell));
            least = lesser(least, cell);
            status->pairs[index][slot] = pair;
            open[slot] = one_if_open(cell);
            if (as_released)
                open[slot] += lesser(pair, in_every_lane(1));
        }
        triads sums = triad_sums(open);
        store_triads(&status->open[index], &sums);
        any_open |= in_any(sums.across);
    }
    status->failed = lanes_in(is_zero(least) | ~is_zero(digits_in_all_houses(boxes) ^ ANY_DIGIT));
    status->full = lanes_in(is_zero(any_open));
}

/* A guess does most in a cell with many open cells in its houses. Those in its box count most,
 * unless they share a line with it. Returns weight << CELL_BITS | cell, for the heaviest cell with
 * two candidates in each lane; or 0 if there is none. */
INLINE lanes best_pair(const lane_status *status, bool as_released)
{
    const triads *open = status->open;
    lanes best = {0};
    NOT_UNROLLED
    for (int index = 0; index < 9; index++) {
        const triads *own = &open[index];
        int16_t in_line = as_released ? 1 : -2;
        lanes in_box = as_released ? sum_of(own->across) : 2 * sum_of(own->across) + 3;
        lanes down[3];
        UNROLLED
        for (int col = 0; col < 3; col++) {
            lanes weight = open[neighbours[index].upper].down[col] +
                           open[neighbours[index].lower].down[col] + in_line * own->down[col] +
                           in_box;
            down[col] = weight * (1 << CELL_BITS) + (int16_t)col;
        }
        UNROLLED
        for (int row = 0; row < 3; row++) {
            lanes weight = open[neighbours[index].left].across[row] +
                           open[neighbours[index].right].across[row] + in_line * own->across[row];
            lanes across = weight * (1 << CELL_BITS) + (int16_t)cell_in_box(index, 3 * row);
            const lanes *pairs = &status->pairs[index][3 * (size_t)row];
            lanes first = if_any(pairs[0], across + down[0]);
            lanes second = if_any(pairs[1], across + down[1]);
            lanes third = if_any(pairs[2], across + down[2]);
            best = greater(best, greater(greater(first, second), third));
        }
    }
    return best;
}

INLINE lanes count_digits(lanes digits)
{
    digits -= (digits >> 1) & 0x155;
    digits = (digits & 0x333) + ((digits >> 2) & 0x333);
    return (digits + (digits >> 4) + (digits >> 8)) & 0xF;
}

/* In each lane, the first open cell with the fewest candidates, in the low CELL_BITS. */
INLINE lanes narrowest_cell(const box boxes[9])
{
    lanes best = in_every_lane(INT16_MAX);
    NOT_UNROLLED
    for (int index = 0; index < 9; index++) {
        lanes corner = in_every_lane(cell_in_box(index, 0));
        UNROLLED
        for (int slot = 0; slot < 9; slot++) {
            /* A settled cell wraps round to 15. */
            lanes beyond_two = (count_digits(boxes[index].cells[slot]) - 2) & 0xF;
            best = lesser(best, (beyond_two << CELL_BITS) + corner + (int16_t)cell_in_box(0, slot));
        }
    }
    return best;
}

#endif
