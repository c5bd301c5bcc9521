/* libnonet: Sudoku from 4x4 to 25x25. Everything declared here keeps working in every later
 * release.
 *
 * No function keeps state, prints or exits, so any thread may call any of them; give it a megabyte
 * of stack. A function that fails leaves its results alone. Where an argument "may be NULL" that
 * result is not wanted; any other NULL, or a value out of range, is a failure. */
#ifndef NONET_H
#define NONET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#pragma GCC visibility push(default)

/* ---- Plain 9x9 arrays ---- */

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

/* ---- Grids of any size ---- */

enum {
    NONET_MAX_SIZE = 25,
    NONET_MAX_CELLS = NONET_MAX_SIZE * NONET_MAX_SIZE
};

/* A box's shape: {3, 3} for a 9x9 grid, {2, 3} for a 6x6. Each side is at least 2. */
typedef struct {
    int box_rows;
    int box_cols;
} nonet_shape;

typedef struct {
    nonet_shape shape;
    uint8_t cells[NONET_MAX_CELLS]; /* row by row with no gaps, from the start; 0 is a blank */
} nonet_grid;

typedef struct {
    int64_t line;      /* of the text, from 1; 0 if no one line is at fault */
    char message[160]; /* plain ASCII, for people: its wording may change */
} nonet_error;

/* Reads the first puzzle of `length` bytes, in the forms that the nonet program reads, but for two
 * that need other libraries: digits of other scripts, and JSON that is more than arrays and plain
 * strings. Of pencil marks only the filled cells are kept. A variant is a failure, as a grid would
 * lose its rules: see nonet_puzzle_parse. `error` may be NULL. */
bool nonet_parse(const char *text, size_t length, nonet_grid *puzzle, nonet_error *error);

/* Whether the shape and cells are in range and no row, column or box holds a digit twice. If not,
 * `error`, which may be NULL, names the first clash. A valid grid may still have no solution. */
bool nonet_validate(const nonet_grid *grid, nonet_error *error);

/* ---- Solving ---- */

typedef enum {
    NONET_NONE, /* no solution; givens that clash are one such case */
    NONET_UNIQUE,
    NONET_MULTIPLE,
    NONET_INVALID /* the shape or a cell is out of range */
} nonet_verdict;

/* Writes a solution if there is any. `solution` may be NULL, or the puzzle itself. */
nonet_verdict nonet_solve(const nonet_grid *puzzle, nonet_grid *solution);

/* As nonet_solve for each of `count` puzzles, and for 9x9 many times faster. It uses the calling
 * thread alone. `solutions` may be NULL, or the puzzles themselves. Returns false if either other
 * array is NULL. */
bool nonet_solve_many(const nonet_grid *puzzles, size_t count, nonet_grid *solutions,
                      nonet_verdict *verdicts);

/* The number of solutions, but at most `limit`; or -1 for an invalid grid or a limit below 1. */
int64_t nonet_count_solutions(const nonet_grid *puzzle, int64_t limit);

/* ---- Hints, ratings and new puzzles ---- */

/* A puzzle's level is that of the hardest technique it needs, never its number of givens. */
typedef enum {
    NONET_EASY,
    NONET_MEDIUM,
    NONET_HARD,
    NONET_EXPERT,
    NONET_MASTER,
    NONET_EXTREME,
    NONET_UNGRADED /* beyond the techniques that Nonet has for its size */
} nonet_level;

/* It lasts only for the call that it is passed to. */
typedef struct {
    const char *technique; /* an id from `nonet techniques`, or "reveal" if none applies */
    const char *text;      /* the reason and the conclusion, in English */
    int cell;              /* the index of the cell that it fills; -1 if it only rules digits out */
    int digit;             /* that it fills the cell with, or 0 */
} nonet_hint;

/* Passes `take` the easiest step, then the next, for as long as it returns true and cells are
 * empty. Returns false unless the puzzle has exactly one solution, or if memory runs out. */
bool nonet_hints(const nonet_grid *puzzle, bool (*take)(const nonet_hint *hint, void *context),
                 void *context);

typedef struct {
    nonet_level level;
    int tenths;          /* on the Sudoku Explainer 1.2.1 scale: 72 for 7.2; 0 unless it is 9x9 */
    bool is_lower_bound; /* it passed the work limit of about half a minute, or the scale */
    const char *hardest; /* as `nonet rate` names it, never freed; NULL if `tenths` is 0 */
} nonet_rating;

/* Returns false unless the puzzle has exactly one solution, or if memory runs out. */
bool nonet_rate(const nonet_grid *puzzle, nonet_rating *rating);

/* Writes a new puzzle with one solution: the same for a seed on every machine, though perhaps not
 * in every release. Returns false if it finds none: 4x4 has only easy puzzles, and sizes above 9x9
 * go up to hard, and to 16x16. */
bool nonet_generate(nonet_shape shape, nonet_level level, uint64_t seed, nonet_grid *puzzle);

/* ---- Variants: puzzles with more rules than rows, columns and boxes ---- */

/* Givens and rules. Threads may share one while none adds to it. Every `error` may be NULL. */
typedef struct nonet_puzzle nonet_puzzle;

/* As nonet_parse, and also a variant in any form but f-puzzles JSON and the links that hold it.
 * Returns a puzzle to free, or NULL. */
nonet_puzzle *nonet_puzzle_parse(const char *text, size_t length, nonet_error *error);

/* Returns a puzzle to free, with no rules yet; or NULL. Here the shape may also be {1, N}: an NxN
 * grid with no boxes, as a 7x7 jigsaw needs. */
nonet_puzzle *nonet_puzzle_new(const nonet_grid *givens, nonet_error *error);

/* Adds a rule on `count` cells, each an index in a grid's `cells`. `value` is 0 unless the rule has
 * one. A rule that no solution can keep is no failure. Later releases may know more ids.
 *
 *   "cage"              the cells differ, and add up to `value` unless that is 0
 *   "jigsaw"            every cell, region by region; the regions replace the boxes
 *   "extra-region"      the cells differ; a windoku has four
 *   "falling-diagonal"  from the top left; it takes no cells, and `cells` may be NULL
 *   "rising-diagonal"   the same from the bottom left
 *
 * These take no cells either: "anti-knight", "anti-king", "disjoint-groups", "non-consecutive",
 * "negative-ratio" (all black dots are given) and "negative-xv" (every X and V is).
 *
 *   "odd", "even", "minimum", "maximum"   one cell
 *   "given-candidates"        one cell; bit n of `value` allows the digit n
 *   "white-dot", "black-dot"  two cells that share a side; `value` is their difference or ratio
 *   "xv"                      the same; `value` is their sum, 5 or 10
 *   "quadruple"               a square of four; `value` 10407 puts 1, 4 and 7 in it
 *   "sandwich"                a row or column from end to end; `value` is the sum
 *   "little-killer"           a diagonal from border to border; `value` is the sum
 *   "arrow"                   `value` cells of a circle or pill, and then those of the line
 *   "whisper"                 a line, whose neighbours differ by at least `value`
 *
 * The other lines are "thermometer" (from the bulb), "palindrome", "renban", "between-line" and
 * "region-sum-line". A loop ends with its first cell again. */
bool nonet_puzzle_add(nonet_puzzle *puzzle, const char *rule_id, const int *cells, size_t count,
                      int value, nonet_error *error);

/* They last as long as the puzzle. */
const nonet_grid *nonet_puzzle_givens(const nonet_puzzle *puzzle);

/* As nonet_solve, nonet_count_solutions and nonet_hints, under all of the puzzle's rules. */
nonet_verdict nonet_puzzle_solve(const nonet_puzzle *puzzle, nonet_grid *solution);
int64_t nonet_puzzle_count(const nonet_puzzle *puzzle, int64_t limit);
bool nonet_puzzle_hints(const nonet_puzzle *puzzle,
                        bool (*take)(const nonet_hint *hint, void *context), void *context);

/* `puzzle` may be NULL. */
void nonet_puzzle_free(nonet_puzzle *puzzle);

#pragma GCC visibility pop

#ifdef __cplusplus
}
#endif

#endif
