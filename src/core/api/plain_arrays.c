/* The textbook interface: plain 9x9 arrays, checked and handed to the general code. */
#include "core/nonet.h"
#include "core/solve/solver.h"

enum {
    SIZE = 9
};

static bool grid_from_ints(int board[SIZE][SIZE], nonet_grid *grid)
{
    if (!board)
        return false;
    grid->shape = NONET_9X9;
    for (int cell = 0; cell < SIZE * SIZE; cell++) {
        int value = board[cell / SIZE][cell % SIZE];
        if (value < 0 || value > SIZE)
            return false;
        grid->cells[cell] = (uint8_t)value;
    }
    return true;
}

static bool grid_from_chars(char board[SIZE][SIZE], nonet_grid *grid)
{
    if (!board)
        return false;
    int values[SIZE][SIZE];
    for (int cell = 0; cell < SIZE * SIZE; cell++)
        values[cell / SIZE][cell % SIZE] = nonet_symbol_value(board[cell / SIZE][cell % SIZE]);
    return grid_from_ints(values, grid);
}

static bool solve_in_place(nonet_grid *grid)
{
    return nonet_find_solutions(
               grid, &(nonet_solver_options){.limit = 1, .solutions = grid, .keep = 1}) > 0;
}

int isSafe(int board[9][9], int row, int col, int num)
{
    nonet_grid grid;
    if (row < 0 || row >= SIZE || col < 0 || col >= SIZE || num < 1 || num > SIZE ||
        !grid_from_ints(board, &grid))
        return 0;

    nonet_geometry geometry;
    nonet_geometry_init(&geometry, grid.shape);
    return !nonet_has(nonet_digits_seen(&grid, &geometry, row * SIZE + col), num);
}

int solveSudoku(int board[9][9])
{
    nonet_grid grid;
    if (!grid_from_ints(board, &grid) || !solve_in_place(&grid))
        return 0;
    for (int cell = 0; cell < SIZE * SIZE; cell++)
        board[cell / SIZE][cell % SIZE] = grid.cells[cell];
    return 1;
}

int nonet_solve_chars(char board[9][9])
{
    nonet_grid grid;
    if (!grid_from_chars(board, &grid) || !solve_in_place(&grid))
        return 0;
    for (int cell = 0; cell < SIZE * SIZE; cell++)
        board[cell / SIZE][cell % SIZE] = nonet_symbol(grid.cells[cell]);
    return 1;
}

int nonet_validate_chars(char board[9][9])
{
    nonet_grid grid;
    nonet_clash clash;
    return grid_from_chars(board, &grid) && !nonet_grid_find_clash(&grid, &clash);
}
