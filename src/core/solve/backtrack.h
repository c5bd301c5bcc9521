/* The classic backtracker: find an empty cell, try each digit that is safe, undo at a dead end.
 * It advances one step per call so that it can be watched. It can take hours on a hard puzzle;
 * solver.h has the solver for real work. */
#ifndef NONET_CORE_SOLVE_BACKTRACK_H
#define NONET_CORE_SOLVE_BACKTRACK_H

#include "core/puzzle/puzzle.h"

typedef enum {
    NONET_BACKTRACK_TRIED,     /* wrote a digit in `cell` */
    NONET_BACKTRACK_RETREATED, /* took the digit out of `cell` */
    NONET_BACKTRACK_SOLVED,    /* `grid` is a solution; a further step looks for the next one */
    NONET_BACKTRACK_EXHAUSTED, /* there are no more solutions, and `grid` is as it started */
} nonet_backtrack_event;

typedef struct {
    nonet_grid grid;
    int cell; /* the cell last changed, or -1 */
    int64_t tries;
    int64_t retreats;

    const nonet_puzzle *puzzle;  /* borrowed */
    int blanks[NONET_MAX_CELLS]; /* the empty cells at the start, in reading order */
    int blank_count;
    int depth;      /* how many of the blanks hold a digit: the stack of a recursive version */
    int next_digit; /* the lowest digit not yet tried in blanks[depth] */
} nonet_backtracker;

void nonet_backtrack_start(nonet_backtracker *solver, const nonet_puzzle *puzzle,
                           const nonet_grid *start);

nonet_backtrack_event nonet_backtrack_step(nonet_backtracker *solver);

#endif
