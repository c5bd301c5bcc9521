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

typedef struct {
    int sources[NONET_MAX_CELLS];   /* the cell that each one is taken from */
    int labels[NONET_MAX_SIZE + 1]; /* what each digit becomes */
} transformation;

static void choose_transformation(transformation *t, nonet_shape shape, nonet_rng *rng)
{
    int size = nonet_shape_size(shape);
    int rows[NONET_MAX_SIZE] = {0};
    int cols[NONET_MAX_SIZE] = {0};
    shuffle_lines(rng, rows, shape.box_cols, shape.box_rows);
    shuffle_lines(rng, cols, shape.box_rows, shape.box_cols);
    nonet_rng_permutation(rng, t->labels + 1, size);
    for (int digit = 1; digit <= size; digit++)
        t->labels[digit]++;
    bool transpose = shape.box_rows == shape.box_cols && nonet_rng_below(rng, 2);
    for (int cell = 0; cell < size * size; cell++) {
        int row = rows[cell / size];
        int col = cols[cell % size];
        t->sources[cell] = transpose ? col * size + row : row * size + col;
    }
}

static nonet_grid transform(const transformation *t, const nonet_grid *grid)
{
    nonet_grid result = {.shape = grid->shape};
    for (int cell = 0; cell < nonet_shape_cells(grid->shape); cell++)
        result.cells[cell] = (uint8_t)t->labels[grid->cells[t->sources[cell]]];
    return result;
}

nonet_grid nonet_random_isomorph(const nonet_grid *grid, nonet_rng *rng)
{
    transformation t = {0};
    choose_transformation(&t, grid->shape, rng);
    return transform(&t, grid);
}

void nonet_shuffle_position(nonet_puzzle *puzzle, nonet_position *position, nonet_rng *rng)
{
    transformation t = {0};
    choose_transformation(&t, puzzle->givens.shape, rng);
    puzzle->givens = transform(&t, &puzzle->givens);
    nonet_position result = {.puzzle = puzzle, .grid = transform(&t, &position->grid)};
    for (int cell = 0; cell < puzzle->geometry.cell_count; cell++) {
        FOR_EACH_BIT (digit, position->removed[t.sources[cell]])
            result.removed[cell] |= nonet_bit(t.labels[digit]);
    }
    *position = result;
}
