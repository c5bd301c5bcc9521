/* Follows hints to the end of each puzzle on standard input, timing each and checking it against
 * the solution. Usage: bench_hints < PUZZLES */
#include <stdio.h>

#include "core/hint/hint.h"
#include "timing.h"

static bool contradicts(const nonet_step *step, const nonet_grid *solution)
{
    bool wrong = false;
    for (const nonet_highlight *highlight = step->highlights;
         highlight < step->highlights + step->highlight_count; highlight++) {
        bool is_true = nonet_has(highlight->digits, solution->cells[highlight->cell]);
        wrong = wrong || (highlight->role == NONET_PLACE && !is_true) ||
                (highlight->role == NONET_ELIMINATE && is_true);
    }
    return wrong;
}

int main(void)
{
    static nonet_tutor tutor;
    timings hints = {0};
    double solving_ms = 0;
    int puzzles = 0;
    int reveals = 0;
    int unsound = 0;
    for (nonet_grid puzzle, solution; next_puzzle(&puzzle);) {
        double start = now_ms();
        if (nonet_solve(&puzzle, &solution) != NONET_UNIQUE)
            continue;
        solving_ms += now_ms() - start;
        puzzles++;
        nonet_puzzle classic;
        nonet_puzzle_init(&classic, &puzzle);
        nonet_position position = nonet_position_of(&classic);
        for (nonet_tutor_start(&tutor, &position, &solution, NONET_UNIQUE, true);
             tutor.board.empty_count > 0; nonet_tutor_apply(&tutor)) {
            start = now_ms();
            const nonet_step *step = nonet_tutor_step(&tutor, NONET_UNLIMITED);
            add_timing(&hints, now_ms() - start);
            reveals += step->technique->level == NONET_UNGRADED;
            if (contradicts(step, &solution)) {
                unsound++;
                break;
            }
        }
    }
    report_timings(&hints, "hints", solving_ms / puzzles, "a solve");
    printf("%d puzzles, %d reveals, %d steps against the solution\n", puzzles, reveals, unsound);
    return reveals + unsound > 0;
}
