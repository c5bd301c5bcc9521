#include "core/generate/isomorph.h"

/* A random order in which opposite items (first and last, and so on) stay opposite. */
static void mirrored_permutation(nonet_rng *rng, int *order, int count)
{
    order[count / 2] = count / 2;
    nonet_rng_permutation(rng, order, count / 2);
    for (int i = 0; i < count / 2; i++) {
        if (nonet_rng_below(rng, 2))
            order[i] = count - 1 - order[i];
        order[count - 1 - i] = count - 1 - order[i];
    }
}

/* Reorders `bands` groups of `width` lines, and the lines within each, so that boxes stay whole. */
static void shuffle_lines(nonet_rng *rng, int *lines, int bands, int width)
{
    int band_order[NONET_MAX_SIZE];
    mirrored_permutation(rng, band_order, bands);
    int last = bands * width - 1;
    for (int band = 0; band < (bands + 1) / 2; band++) {
        int within[NONET_MAX_SIZE];
        if (band == bands - 1 - band)
            mirrored_permutation(rng, within, width);
        else
            nonet_rng_permutation(rng, within, width);
        for (int i = 0; i < width; i++) {
            int line = band * width + i;
            lines[line] = band_order[band] * width + within[i];
            lines[last - line] = last - lines[line];
        }
    }
}

void nonet_random_isomorph(nonet_position *position, nonet_rng *rng)
{
    const nonet_position old = *position;
    nonet_shape shape = old.grid.shape;
    int size = nonet_shape_size(shape);
    int rows[NONET_MAX_SIZE] = {0};
    int cols[NONET_MAX_SIZE] = {0};
    int labels[NONET_MAX_SIZE + 1] = {0};
    shuffle_lines(rng, rows, shape.box_cols, shape.box_rows);
    shuffle_lines(rng, cols, shape.box_rows, shape.box_cols);
    nonet_rng_permutation(rng, labels + 1, size);
    for (int digit = 1; digit <= size; digit++)
        labels[digit]++;
    bool transpose = shape.box_rows == shape.box_cols && nonet_rng_below(rng, 2);

    for (int cell = 0; cell < size * size; cell++) {
        int row = rows[cell / size];
        int col = cols[cell % size];
        int source = transpose ? col * size + row : row * size + col;
        position->givens.cells[cell] = (uint8_t)labels[old.givens.cells[source]];
        position->grid.cells[cell] = (uint8_t)labels[old.grid.cells[source]];
        position->removed[cell] = 0;
        FOR_EACH_BIT (digit, old.removed[source])
            position->removed[cell] |= nonet_bit(labels[digit]);
    }
}
