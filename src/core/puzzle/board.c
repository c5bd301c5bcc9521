#include "core/puzzle/board.h"

#include <string.h>

nonet_position nonet_position_of(const nonet_grid *givens)
{
    return (nonet_position){.givens = *givens, .grid = *givens};
}

static bool has_progress(const nonet_position *position)
{
    bool removes = false;
    for (int cell = 0; cell < nonet_shape_cells(position->grid.shape); cell++)
        removes = removes || position->removed[cell];
    return removes || !nonet_grid_equal(&position->givens, &position->grid);
}

void nonet_board_init(nonet_board *board, const nonet_position *position)
{
    const nonet_geometry *geometry = &board->geometry;
    nonet_geometry_init(&board->geometry, position->grid.shape);
    board->givens = position->givens;
    board->grid = position->grid;
    board->unique = false;
    board->empty_count = geometry->cell_count - nonet_grid_filled(&board->grid);
    memset(board->places, 0, (size_t)geometry->house_count * sizeof board->places[0]);

    for (int cell = 0; cell < geometry->cell_count; cell++) {
        board->candidates[cell] = 0;
        if (board->grid.cells[cell])
            continue;
        nonet_set gone = position->removed[cell] | nonet_digits_seen(&board->grid, geometry, cell);
        board->candidates[cell] = nonet_all_digits(geometry->size) & ~gone;
        for (int kind = 0; kind < NONET_HOUSE_KINDS; kind++) {
            nonet_set *places = board->places[geometry->houses_of[cell][kind]];
            FOR_EACH_BIT (digit, board->candidates[cell])
                places[digit] |= nonet_bit(geometry->slots_of[cell][kind]);
        }
    }
}

void nonet_board_init_solvable(nonet_board *board, const nonet_position *position)
{
    nonet_board_init(board, position);
    board->unique = !has_progress(position) || nonet_solve(&position->givens, NULL) == NONET_UNIQUE;
}

nonet_position nonet_board_position(const nonet_board *board)
{
    nonet_position position = {.givens = board->givens, .grid = board->grid};
    for (int cell = 0; cell < board->geometry.cell_count; cell++) {
        nonet_set seen = nonet_digits_seen(&board->grid, &board->geometry, cell);
        if (!board->grid.cells[cell])
            position.removed[cell] =
                nonet_all_digits(board->geometry.size) & ~seen & ~board->candidates[cell];
    }
    return position;
}

void nonet_board_eliminate(nonet_board *board, int cell, nonet_set digits)
{
    const nonet_geometry *geometry = &board->geometry;
    FOR_EACH_BIT (digit, digits & board->candidates[cell]) {
        for (int kind = 0; kind < NONET_HOUSE_KINDS; kind++) {
            board->places[geometry->houses_of[cell][kind]][digit] &=
                ~nonet_bit(geometry->slots_of[cell][kind]);
        }
    }
    board->candidates[cell] &= ~digits;
}

void nonet_board_place(nonet_board *board, int cell, int digit)
{
    board->grid.cells[cell] = (uint8_t)digit;
    board->empty_count--;
    nonet_board_eliminate(board, cell, board->candidates[cell]);
    for (int kind = 0; kind < NONET_HOUSE_KINDS; kind++) {
        int house = board->geometry.houses_of[cell][kind];
        FOR_EACH_BIT (slot, board->places[house][digit])
            nonet_board_eliminate(board, board->geometry.cells_of[house][slot], nonet_bit(digit));
    }
}
