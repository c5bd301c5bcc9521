/* libnonet's public header. Everything declared here keeps working in every later release.
 * No function keeps state, so any thread may call any of them. */
#ifndef NONET_H
#define NONET_H

#ifdef __cplusplus
extern "C" {
#endif

/* Returns 1 if `num` can stand at `row`, `col` (both from 0) with no other cell of that row,
 * column or box holding it; what the cell itself holds is ignored. Returns 0 otherwise, and also
 * when `board` is NULL, an argument is out of range, or a cell is not 0 (a blank) to 9. */
int isSafe(int board[9][9], int row, int col, int num);

/* Fills the blanks (0) of `board` and returns 1; of several solutions it gives one. Returns 0 and
 * leaves `board` as it was when there is no solution or a cell is out of range. */
int solveSudoku(int board[9][9]);

/* As solveSudoku, for a board of the characters '1' to '9' with '.' for a blank. */
int nonet_solve_chars(char board[9][9]);

/* Returns 1 if every cell is '1' to '9' or '.' and no row, column or box holds a digit twice.
 * Such a board may still have no solution. */
int nonet_validate_chars(char board[9][9]);

#ifdef __cplusplus
}
#endif

#endif
