#include "core/hint/patterns/templates.h"

/* Whether each of `rows` can take the digit in one of `open`. If so, adds the way to `used`. */
static bool extends_to_template(const nonet_bitboards *bits, nonet_set rows, nonet_cells open,
                                nonet_cells *used)
{
    if (!rows)
        return true;
    FOR_EACH_CELL (cell, open & bits->houses[nonet_lowest(rows)]) {
        if (extends_to_template(bits, rows & (rows - 1), open & ~bits->peers[cell], used)) {
            *used |= nonet_cell_bit(cell);
            return true;
        }
    }
    return false;
}

nonet_cells nonet_outside_templates(const nonet_bitboards *bits, int digit)
{
    nonet_set rows = 0;
    for (int row = 0; row < bits->board->geometry->size; row++)
        rows |= bits->board->places[row][digit] ? nonet_bit(row) : 0;
    nonet_cells used = NONET_NO_CELLS;
    FOR_EACH_CELL (cell, bits->with[digit]) {
        if (!nonet_cells_has(used, cell))
            extends_to_template(bits, rows, bits->with[digit] & ~bits->peers[cell], &used);
    }
    return bits->with[digit] & ~used;
}
