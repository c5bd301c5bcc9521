/* How each lane stands after a sweep, and where it should guess. */
#ifndef NONET_CORE_SOLVE_KERNEL_STATUS_H
#define NONET_CORE_SOLVE_KERNEL_STATUS_H

#include "core/solve/kernel/sweep.h"

typedef struct {
    lanes failed, full; /* masks */
    lanes best;         /* weight << CELL_BITS | cell; 0 if no cell has two candidates */
} lane_status;

/* The digits that every house can still hold. */
INLINE lanes digits_in_all_houses(const boards *b)
{
    lanes digits = ~(lanes){0};
    for (int i = 0; i < 3; i++) {
        UNROLLED
        for (int j = 0; j < 3; j++) {
            const triads *box = &b->boxes[i][j];
            digits &= box->across[0] | box->across[1] | box->across[2];
            digits &=
                b->boxes[i][0].across[j] | b->boxes[i][1].across[j] | b->boxes[i][2].across[j];
            digits &= b->boxes[0][i].down[j] | b->boxes[1][i].down[j] | b->boxes[2][i].down[j];
        }
    }
    return digits;
}

/* A guess does most in a cell whose houses are still open, and full of cells with two candidates.
 * So a house weighs one more for each of those, and one less for each settled cell. */
typedef struct {
    lanes rows[9], columns[9], boxes[9];
    lanes pairs[CELLS]; /* masks of the cells with two candidates */
} weights;

INLINE lanes best_pair(const weights *w)
{
    enum {
        BIAS = 28
    }; /* makes every weight positive */
    lanes columns[9];
    for (int col = 0; col < 9; col++)
        columns[col] = (w->columns[col] + BIAS) * (1 << CELL_BITS) + (int16_t)col;
    lanes best = {0};
    for (int row = 0; row < 9; row++) {
        UNROLLED
        for (int col = 0; col < 9; col++) {
            lanes around = (w->rows[row] + w->boxes[row / 3 * 3 + col / 3]) * (1 << CELL_BITS) +
                           (int16_t)(9 * row);
            best = greater(best, (around + columns[col]) & w->pairs[9 * row + col]);
        }
    }
    return best;
}

INLINE lane_status status_of_lanes(const boards *b)
{
    weights w;
    memset(w.columns, 0, sizeof w.columns);
    memset(w.boxes, 0, sizeof w.boxes);
    lanes least = b->cells[0];
    lanes total = {0};
    for (int row = 0; row < 9; row++) {
        lanes in_triad[3] = {{0}};
        UNROLLED
        for (int col = 0; col < 9; col++) {
            lanes digits = b->cells[9 * row + col];
            lanes settled = without_lowest(digits) == 0;
            lanes pair = (without_lowest(without_lowest(digits)) == 0) & ~settled;
            lanes weight = settled - pair; /* a mask is -1 */
            least = lesser(least, digits);
            w.pairs[9 * row + col] = pair;
            w.columns[col] += weight;
            in_triad[col / 3] += weight;
        }
        UNROLLED
        for (int stack = 0; stack < 3; stack++)
            w.boxes[row / 3 * 3 + stack] += in_triad[stack];
        w.rows[row] = in_triad[0] + in_triad[1] + in_triad[2];
        total += w.rows[row];
    }
    return (lane_status){.failed = (least == 0) | (digits_in_all_houses(b) != ANY_DIGIT),
                         .full = total == -CELLS,
                         .best = best_pair(&w)};
}

#endif
