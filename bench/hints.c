/* Follows hints to the end of each puzzle on standard input, by the easiest steps and then by
 * plans, timing each and checking it against the solution. Usage: bench_hints < PUZZLES */
#include <stdio.h>

#include "core/hint/explanation.h"
#include "core/hint/stages.h"
#include "core/hint/tutor.h"
#include "timing.h"

typedef struct {
    timings times;
    int eliminating, reveals, unsound;
    int most_presses; /* of the hint key, between two digits */
} tally;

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

/* Release 1.0.0 took the easiest steps, with a press for the nudge, each part and the move. */
static int presses_for(const nonet_tutor *tutor)
{
    return 1 + (tutor->aims ? nonet_stage_count(&tutor->step) : 1 + nonet_part_count(&tutor->step));
}

static void follow(nonet_tutor *tutor, tally *total)
{
    for (int presses = 0; tutor->board.empty_count > 0; nonet_tutor_apply(tutor)) {
        double start = now_ms();
        const nonet_step *step = nonet_tutor_step(tutor, NONET_UNLIMITED);
        add_timing(&total->times, now_ms() - start);
        total->reveals += step->technique->level == NONET_UNGRADED;
        if (contradicts(step, &tutor->solution)) {
            total->unsound++;
            return;
        }
        bool places = nonet_placement(step).cell >= 0;
        total->eliminating += !places;
        presses += presses_for(tutor);
        total->most_presses = presses > total->most_presses ? presses : total->most_presses;
        presses = places ? 0 : presses;
    }
}

int main(void)
{
    static nonet_tutor tutor;
    tally totals[2] = {0};
    double solving_ms = 0;
    int puzzles = 0;
    for (nonet_grid puzzle, solution; next_puzzle(&puzzle);) {
        double start = now_ms();
        if (nonet_solve(&puzzle, &solution) != NONET_UNIQUE)
            continue;
        solving_ms += now_ms() - start;
        puzzles++;
        nonet_puzzle classic;
        nonet_puzzle_init(&classic, &puzzle);
        nonet_position position = nonet_position_of(&classic);
        for (int aims = 0; aims < 2; aims++) {
            nonet_tutor_start(&tutor, &position, &solution, NONET_UNIQUE, true);
            if (aims)
                nonet_tutor_aim(&tutor, (nonet_attention){.cell = 0});
            follow(&tutor, &totals[aims]);
        }
    }
    int faults = 0;
    for (int aims = 0; aims < 2; aims++) {
        tally *total = &totals[aims];
        report_timings(&total->times, aims ? "planned hints" : "easiest hints",
                       solving_ms / puzzles, "a solve");
        printf("%d eliminating steps, at most %d presses to a digit, %d reveals, %d steps against "
               "the solution\n",
               total->eliminating, total->most_presses, total->reveals, total->unsound);
        faults += total->reveals + total->unsound;
    }
    printf("%d puzzles; plans take %.1f%% of the eliminating steps\n", puzzles,
           100.0 * totals[1].eliminating / totals[0].eliminating);
    return faults > 0;
}
