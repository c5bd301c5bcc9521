/* The 9x9 kernel: a backtracking search in every lane. All lanes sweep together; then each one
 * that is stuck guesses, each that has failed goes back, and each that is done takes the next
 * puzzle. The build compiles this file once for each instruction set, and defines NONET_LANES and
 * NONET_KERNEL, the function's name.
 *
 * Copying a lane to a stack at each guess would cost more than the sweeps. Instead each cell keeps
 * one saved value: its candidates at the last guess, tagged with the depth at which they last
 * changed. Going back to a depth keeps the values that are no deeper, and opens the other cells to
 * every digit. The kept ones include every cell that was filled at that depth, so sweeps restore
 * the rest. */
#include "core/solve/kernel/status.h"
#include "core/solve/kernels.h"

enum {
    SWEEPS_PER_TURN = 3,
    MAX_DEPTH = INT16_MAX >> DIGIT_BITS,
    GUESS_LIMIT = 1000,
    /* A guess among three digits, or on top of many others, is a sign of a sparse grid. The kernel
     * is slow on those and the general search is quick, so such guesses count for more. */
    WEAK_GUESS_COST = 12,
    WEAK_GUESS_DEPTH = 12,
};

typedef struct {
    int16_t cell;
    int16_t untried;
} guess;

/* The search in one lane. */
typedef struct {
    nonet_task *task;
    int depth;
    int spent;
    guess stack[MAX_DEPTH];
} lane_state;

typedef struct {
    boards boards;
    lanes saved[CELLS];
    lanes guess_tags; /* in a lane that has just guessed, its depth as a tag; else 0 */
    lanes ceilings;   /* in one that goes back, the highest saved value to keep; else INT16_MAX */
    lane_state states[NONET_LANES];
    uint32_t busy; /* a bit for each lane that has a task */
    nonet_task *next, *end;
    int limit;
} kernel_state;

static int16_t tagged(int depth, int digits)
{
    return (int16_t)(depth << DIGIT_BITS | digits);
}

static void start_next_task(kernel_state *m, int lane)
{
    if (m->next == m->end) {
        m->busy &= ~(1U << lane);
        return;
    }
    lane_state *state = &m->states[lane];
    state->task = m->next++;
    state->task->count = 0;
    state->task->guessed = false;
    state->depth = state->spent = 0;
    const uint8_t *givens = state->task->givens;
    UNROLLED
    for (int cell = 0; cell < CELLS; cell++)
        m->saved[cell][lane] = candidates_for(givens[cell]);
    m->ceilings[lane] = tagged(0, ANY_DIGIT);
}

static void go_back(kernel_state *m, int lane)
{
    lane_state *state = &m->states[lane];
    if (state->depth == 0) {
        start_next_task(m, lane);
        return;
    }
    guess *last = &state->stack[state->depth - 1];
    int digit = last->untried & -last->untried;
    last->untried = (int16_t)(last->untried ^ digit);
    m->saved[last->cell][lane] = tagged(state->depth, digit);
    m->ceilings[lane] = tagged(state->depth, ANY_DIGIT);
    state->depth -= last->untried == 0;
}

static uint8_t digit_in(const kernel_state *m, int cell, int lane)
{
    return (uint8_t)(nonet_lowest((uint16_t)m->boards.cells[cell][lane]) + 1);
}

static void record_solution(kernel_state *m, int lane)
{
    nonet_task *task = m->states[lane].task;
    if (task->count++ == 0) {
        UNROLLED
        for (int cell = 0; cell < CELLS; cell++)
            task->solution[cell] = digit_in(m, cell, lane);
    } else {
        uint8_t cell = 0;
        while (task->solution[cell] == digit_in(m, cell, lane))
            cell++;
        task->other_cell = cell;
        task->other_digit = digit_in(m, cell, lane);
    }
    (task->count < m->limit ? go_back : start_next_task)(m, lane);
}

static int narrowest_cell(const kernel_state *m, int lane)
{
    int best = 0;
    int fewest = DIGIT_BITS + 1;
    for (int cell = 0; cell < CELLS && fewest > 3; cell++) {
        int count = nonet_count((uint16_t)m->boards.cells[cell][lane]);
        if (count > 1 && count < fewest) {
            best = cell;
            fewest = count;
        }
    }
    return best;
}

static void make_guess(kernel_state *m, int lane, int best_pair)
{
    lane_state *state = &m->states[lane];
    state->task->guessed = true;
    state->spent += best_pair && state->depth < WEAK_GUESS_DEPTH ? 1 : WEAK_GUESS_COST;
    if (state->spent > GUESS_LIMIT || state->depth == MAX_DEPTH) {
        state->task->count = NONET_UNDECIDED;
        start_next_task(m, lane);
        return;
    }
    int cell = best_pair ? best_pair % (1 << CELL_BITS) : narrowest_cell(m, lane);
    int digits = m->boards.cells[cell][lane];
    state->stack[state->depth++] = (guess){(int16_t)cell, (int16_t)(digits & (digits - 1))};
    m->boards.cells[cell][lane] = (int16_t)(digits & -digits);
    m->guess_tags[lane] = tagged(state->depth, 0);
}

/* Saves the cells of the lanes that guessed, and restores the lanes that go back or start. */
static void save_and_restore_lanes(kernel_state *m)
{
    const lanes tags = m->guess_tags;
    const lanes ceilings = m->ceilings;
    const lanes guessed = tags != 0;
    const lanes restored = ceilings != INT16_MAX;
    for (int box = 0; box < 9; box++) {
        lanes cells[9];
        UNROLLED
        for (int slot = 0; slot < 9; slot++) {
            int cell = cell_in_box(box / 3, box % 3, slot);
            lanes digits = m->boards.cells[cell];
            lanes saved = lesser(m->saved[cell], ceilings);
            lanes change = digits ^ (saved & ANY_DIGIT);
            m->saved[cell] = choose(change, guessed, tags | digits, saved);
            cells[slot] = digits ^ (change & restored);
        }
        take_settled(cells);
        store_box(&m->boards, box / 3, box % 3, cells);
    }
    m->guess_tags = (lanes){0};
    m->ceilings = (lanes){0} + INT16_MAX;
}

static void advance_lanes(kernel_state *m, lanes changed)
{
    lane_status seen = status_of_lanes(&m->boards);
    uint32_t failed = lanes_in(seen.failed) & m->busy;
    uint32_t solved = lanes_in(seen.full) & m->busy & ~failed;
    uint32_t stuck = ~lanes_in(changed) & m->busy & ~failed & ~solved;
    for (; failed; failed &= failed - 1)
        go_back(m, nonet_lowest(failed));
    for (; solved; solved &= solved - 1)
        record_solution(m, nonet_lowest(solved));
    for (; stuck; stuck &= stuck - 1)
        make_guess(m, nonet_lowest(stuck), seen.best[nonet_lowest(stuck)]);
}

nonet_kernel_function NONET_KERNEL;

void NONET_KERNEL(nonet_task *tasks, int count, int limit)
{
    kernel_state m = {.busy = UINT32_MAX >> (32 - NONET_LANES),
                      .next = tasks,
                      .end = tasks + count,
                      .limit = limit};
    for (int lane = 0; lane < NONET_LANES; lane++)
        start_next_task(&m, lane);
    while (m.busy) {
        save_and_restore_lanes(&m);
        for (int i = 1; i < SWEEPS_PER_TURN; i++)
            sweep(&m.boards);
        advance_lanes(&m, sweep(&m.boards));
    }
}
