#include "core/text/read/padding.h"

#include "core/solve/search.h"

enum {
    SEARCH_BUDGET = 2000
};

static bool starts_proper_puzzle(const nonet_reading *reading, int first)
{
    nonet_split cells;
    nonet_grid grid = {.shape = nonet_shape_for(reading->size)};
    if (!nonet_shape_is_valid(grid.shape) ||
        nonet_gather_rows(reading, first, &cells) < reading->size)
        return false;
    for (int cell = 0; cell < cells.count; cell++)
        grid.cells[cell] = cells.tokens[cell].value <= reading->size ? cells.tokens[cell].value : 0;
    return nonet_search(&grid, &(nonet_solver_options){.limit = 2}, SEARCH_BUDGET) == 1;
}

/* Rows taken from the wrong line on make no puzzle with one solution, so that tells. Failing it,
 * the number of rows does. */
int nonet_padding_at_start(const nonet_reading *reading, bool follows_grid)
{
    int size = reading->size;
    int hollow = 0;
    while (hollow < reading->count && nonet_may_be_padding(reading->rows[hollow]))
        hollow++;
    if (hollow == 0 || (reading->count == size && !(follows_grid && hollow == size)))
        return 0;
    if (hollow >= size)
        return hollow - size / 2;
    for (int first = 0; first <= hollow; first++) {
        if (starts_proper_puzzle(reading, first))
            return first;
    }
    int surplus = reading->count - size;
    bool could_be_at_end =
        surplus < size && nonet_may_be_padding(reading->rows[reading->count - 1]);
    return surplus <= 0 || reading->count % size == 0 || could_be_at_end ? 0
           : surplus < hollow                                            ? surplus
                                                                         : hollow;
}
