/* Answers each 9x9 on standard input with a call of nonet_solve, as most programs that use the
 * library would. bench/solve.py times it. */
#include <stdio.h>

#include "timing.h"

enum {
    CELLS = 81
};

int main(void)
{
    nonet_grid solution;
    for (nonet_grid puzzle; next_puzzle(&puzzle);) {
        nonet_verdict verdict = nonet_solve(&puzzle, &solution);
        char line[CELLS + 1] = "";
        for (int cell = 0; cell < CELLS && verdict == NONET_UNIQUE; cell++)
            line[cell] = (char)('0' + solution.cells[cell]);
        puts(verdict == NONET_UNIQUE ? line : verdict == NONET_NONE ? "none" : "multiple");
    }
    return 0;
}
