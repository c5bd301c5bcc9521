/* The two textbook functions. Build: cc solve.c $(pkg-config --cflags --libs nonet) */
#include <nonet.h>
#include <stdio.h>

int main(void)
{
    int board[9][9] = {
        {5, 3, 0, 0, 7, 0, 0, 0, 0}, //
        {6, 0, 0, 1, 9, 5, 0, 0, 0}, //
        {0, 9, 8, 0, 0, 0, 0, 6, 0}, //
        {8, 0, 0, 0, 6, 0, 0, 0, 3}, //
        {4, 0, 0, 8, 0, 3, 0, 0, 1}, //
        {7, 0, 0, 0, 2, 0, 0, 0, 6}, //
        {0, 6, 0, 0, 0, 0, 2, 8, 0}, //
        {0, 0, 0, 4, 1, 9, 0, 0, 5}, //
        {0, 0, 0, 0, 8, 0, 0, 7, 9},
    };

    /* A move of our own first. 1 is safe here too, but then no solution exists. */
    if (isSafe(board, 0, 2, 4))
        board[0][2] = 4;

    if (!solveSudoku(board)) {
        puts("No solution exists");
        return 1;
    }
    for (int row = 0; row < 9; row++) {
        for (int col = 0; col < 9; col++)
            printf("%d%c", board[row][col], col < 8 ? ' ' : '\n');
    }
    return 0;
}
