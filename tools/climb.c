#include "climb.h"

#include "core/hint/hint.h"
#include "core/hint/level.h"
#include "core/solve/solver.h"

enum {
    TRIES = 3000000,
    SCALE = 1000,
    SLACK = 40,     /* how much worse a change may be and still be kept */
    PROMISING = 60, /* below this, a puzzle is worth the full test */
};

static void count_step(nonet_step_search *search, const nonet_step *step)
{
    (void)step;
    ++*(int *)search->context;
}

/* The share of the wrong candidates that a net refutes once the easy steps are made. */
static int refutable_share(const nonet_puzzle *puzzle)
{
    nonet_position position = nonet_position_of(puzzle);
    nonet_board board;
    nonet_board_init(&board, &position);
    nonet_step step;
    while (nonet_hint_find(&board, NONET_MEDIUM, &step, NONET_UNLIMITED))
        nonet_step_apply(&step, &board);

    int refuted = 0;
    const nonet_technique *net = nonet_technique_named("forcing-net");
    nonet_find_steps(&(nonet_step_search){.board = &board,
                                          .technique = net,
                                          .receive = count_step,
                                          .context = &refuted,
                                          .largest_proof = NONET_MAX_CLAIMS});
    int wrong = -board.empty_count;
    for (int cell = 0; cell < board.geometry->cell_count; cell++)
        wrong += nonet_count(board.candidates[cell]);
    return wrong > 0 ? SCALE * refuted / wrong : SCALE;
}

static int random_cell(const nonet_grid *puzzle, nonet_rng *rng, bool given)
{
    int cell;
    do
        cell = nonet_rng_below(rng, nonet_shape_cells(puzzle->shape));
    while ((puzzle->cells[cell] != 0) != given);
    return cell;
}

static nonet_grid mutate(nonet_grid puzzle, nonet_rng *rng)
{
    for (int left = 1 + nonet_rng_below(rng, 2); left > 0; left--)
        puzzle.cells[random_cell(&puzzle, rng, true)] = 0;
    for (int left = 1 + nonet_rng_below(rng, 2); left > 0; left--)
        puzzle.cells[random_cell(&puzzle, rng, false)] = (uint8_t)(1 + nonet_rng_below(rng, 9));
    return puzzle;
}

bool climb(nonet_rng *rng, nonet_puzzle *puzzle)
{
    nonet_grid best = puzzle->givens;
    int current = refutable_share(puzzle);
    for (int try = 0; try < TRIES; try++) {
        puzzle->givens = mutate(best, rng);
        int filled = nonet_grid_filled(&puzzle->givens);
        if ((filled > 24 && filled >= nonet_grid_filled(&best)) ||
            nonet_solve_puzzle(puzzle, NULL, NONET_UNLIMITED) != NONET_UNIQUE)
            continue;
        int share = refutable_share(puzzle);
        if (share > current + nonet_rng_below(rng, SLACK))
            continue;
        bool better = share < current;
        best = puzzle->givens;
        current = share;
        if (better && share < PROMISING &&
            nonet_needs_technique(puzzle, nonet_technique_named("nested-net"), NONET_UNLIMITED))
            return true;
    }
    return false;
}
