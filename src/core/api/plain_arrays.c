/* isSafe, solveSudoku and the other public functions on plain 9x9 arrays. */
#include "core/solve/batch.h"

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
    nonet_solver_options options = {.limit = 1, .solutions = grid, .keep = 1};
    return nonet_solve_grid(grid, &options, NONET_UNLIMITED) > 0;
}

int isSafe(int board[9][9], int row, int col, int num)
{
    nonet_grid grid;
    if (row < 0 || row >= SIZE || col < 0 || col >= SIZE || num < 1 || num > SIZE ||
        !grid_from_ints(board, &grid))
        return 0;

    for (int i = 0; i < SIZE; i++) {
        int box_row = row / 3 * 3 + i / 3;
        int box_col = col / 3 * 3 + i % 3;
        if ((i != col && board[row][i] == num) || (i != row && board[i][col] == num) ||
            ((box_row != row || box_col != col) && board[box_row][box_col] == num))
            return 0;
    }
    return 1;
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

    return grid_from_chars(board, &grid) && nonet_validate(&grid, NULL);
}
