/* The 9x9 kernel: a backtracking search in every lane. All lanes sweep together; then each one
 * that is stuck guesses, each that has failed goes back, and each that is done takes the next
 * puzzle. The build compiles this file once for each instruction set, and defines NONET_LANES and
 * NONET_KERNEL, the function's name.
 *
 * Copying a lane to a stack at each guess would cost more than the sweeps. Instead each cell keeps
 * one saved value: its candidates at the last guess, tagged with the depth at which they last
 * changed. Going back to a depth keeps the values that are no deeper, and opens the other cells to
 * every digit. The kept ones include every cell that was filled at that depth, so sweeps restore
 * the rest.
 *
 * Where a puzzle's first solution of several is wanted, the search runs `as_released`: step for
 * step as in release 1.0.0, so that users get the solution that they always got. */
#include "core/solve/kernel/status.h"
#include "core/solve/kernels.h"

enum {
    SWEEPS_PER_TURN = 3,
    MAX_DEPTH = INT16_MAX >> DIGIT_BITS,
    GUESS_LIMIT = 1000,
    /* A guess among three digits, or on top of many others, is a sign of a sparse grid. The kernel
     * is slow on those and the solver for one puzzle is quick, so such guesses count for more. */
    WEAK_GUESS_COST = 12,
    WEAK_GUESS_DEPTH = 12,
    FEW_LANES = 4, /* for so few puzzles, the solver for one is quicker */
};

typedef struct {
    uint8_t box, slot;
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
    box boxes[9];
    lanes saved[9][9];
    lanes guess_tags; /* in a lane that has just guessed, its depth as a tag; else 0 */
    lanes ceilings;   /* in one that goes back, the highest saved value to keep; else INT16_MAX */
    lane_state states[NONET_LANES];
    uint32_t busy; /* a bit for each lane that has a task */
    nonet_task *next, *end;
    nonet_task_goal goal;
    nonet_budget budget;
} kernel_state;

static int tagged(int depth, int digits)
{
    return depth << DIGIT_BITS | digits;
}

static void start_next_task(kernel_state *m, int lane)
{
    while (m->next < m->end && m->next->count != NONET_UNDECIDED)
        m->next++;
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
    for (int index = 0; index < 9; index++) {
        UNROLLED
        for (int slot = 0; slot < 9; slot++)
            set_lane(&m->saved[index][slot], lane,
                     candidates_for(givens[cell_in_box(index, slot)]));
    }
    set_lane(&m->ceilings, lane, tagged(0, ANY_DIGIT));
}

INLINE void go_back(kernel_state *m, int lane)
{
    lane_state *state = &m->states[lane];
    if (state->depth == 0) {
        start_next_task(m, lane);
        return;
    }
    guess *last = &state->stack[state->depth - 1];
    int digit = last->untried & -last->untried;
    last->untried = (int16_t)(last->untried ^ digit);
    set_lane(&m->saved[last->box][last->slot], lane, tagged(state->depth, digit));
    set_lane(&m->ceilings, lane, tagged(state->depth, ANY_DIGIT));
    state->depth -= last->untried == 0;
}

static void write_digits(const kernel_state *m, int lane, uint8_t *restrict cells)
{
    UNROLLED
    for (int index = 0; index < 9; index++) {
        UNROLLED
        for (int slot = 0; slot < 9; slot++)
            cells[cell_in_box(index, slot)] = digit_of(m->boxes[index].cells[slot][lane]);
    }
}

static void record_solution(kernel_state *m, int lane)
{
    nonet_task *task = m->states[lane].task;
    if (task->count++ == 0) {
        write_digits(m, lane, task->solution);
    } else if (m->goal == NONET_TWO_SOLUTIONS) {
        uint8_t other[CELLS];
        write_digits(m, lane, other);
        uint8_t cell = 0;
        while (task->solution[cell] == other[cell])
            cell++;
        task->other_cell = cell;
        task->other_digit = other[cell];
    }
    if (task->count == 2 || m->goal == NONET_ONE_SOLUTION)
        start_next_task(m, lane);
    else
        go_back(m, lane);
}

nonet_solve_one_function NONET_SOLVE_ONE;

/* For a verdict the solver for one puzzle takes over, as it does not matter what that finds first.
 */
static void give_up(kernel_state *m, int lane)
{
    nonet_task *task = m->states[lane].task;
    task->count = NONET_UNDECIDED;
    if (m->goal == NONET_VERDICT) {
        nonet_grid solution;
        nonet_solver_options options = {.limit = 2, .solutions = &solution, .keep = 1};
        task->count = (int8_t)NONET_SOLVE_ONE(task->givens, NULL, &options, m->budget);
        if (task->count > 0)
            memcpy(task->solution, solution.cells, CELLS);
    }
    start_next_task(m, lane);
}

INLINE void make_guess(kernel_state *m, int lane, int cell, bool is_pair, int guess_limit)
{
    lane_state *state = &m->states[lane];
    state->task->guessed = true;
    state->spent += is_pair && state->depth < WEAK_GUESS_DEPTH ? 1 : WEAK_GUESS_COST;
    if (state->spent > guess_limit || state->depth == MAX_DEPTH) {
        give_up(m, lane);
        return;
    }
    guess *made = &state->stack[state->depth++];
    made->box = (uint8_t)(cell / 27 * 3 + cell % 9 / 3);
    made->slot = (uint8_t)(cell / 9 % 3 * 3 + cell % 3);
    lanes *place = &m->boxes[made->box].cells[made->slot];
    int digits = (*place)[lane];
    made->untried = (int16_t)(digits & (digits - 1));
    set_lane(place, lane, digits & -digits);
    set_lane(&m->guess_tags, lane, tagged(state->depth, 0));
}

/* Saves the cells of the lanes that guessed, and restores the lanes that go back or start. */
INLINE void save_and_restore_lanes(kernel_state *m, bool as_released)
{
    const lanes tags = m->guess_tags;
    const lanes ceilings = m->ceilings;
    const lanes guessed = ~is_zero(tags) & ANY_DIGIT;
    const lanes restored = ~is_zero(ceilings ^ INT16_MAX) & ANY_DIGIT;
    NOT_UNROLLED
    for (int index = 0; index < 9; index++) {
        lanes cells[9];
        UNROLLED
        for (int slot = 0; slot < 9; slot++) {
            lanes digits = m->boxes[index].cells[slot];
            lanes saved = lesser(m->saved[index][slot], ceilings);
            lanes change = digits ^ saved;
            m->saved[index][slot] = choose(change, guessed, tags | digits, saved);
            cells[slot] = digits ^ (change & restored);
        }
        if (as_released)
            take_settled(cells, true);
        store_box(&m->boxes[index], cells);
    }
    m->guess_tags = (lanes){0};
    m->ceilings = in_every_lane(INT16_MAX);
}

/* `still` has a bit for each lane that the last sweep did not change. */
INLINE void advance_lanes(kernel_state *m, uint32_t still, bool as_released)
{
    lane_status status;
    find_status(m->boxes, as_released, &status);
    uint32_t failed = status.failed & m->busy;
    uint32_t solved = status.full & m->busy & ~failed;
    uint32_t stuck = still & m->busy & ~failed & ~solved;
    if (stuck) {
        lanes best = best_pair(&status, as_released);
        uint32_t no_pair = lanes_in(is_zero(best));
        if (stuck & no_pair)
            best = choose(best, best, best, narrowest_cell(m->boxes));
        bool only_stragglers =
            !as_released && m->next == m->end && nonet_count(m->busy) <= FEW_LANES;
        FOR_EACH_BIT (lane, stuck)
            make_guess(m, lane, best[lane] & ((1 << CELL_BITS) - 1), !nonet_has(no_pair, lane),
                       only_stragglers ? 0 : GUESS_LIMIT);
    }
    FOR_EACH_BIT (lane, failed)
        go_back(m, lane);
    FOR_EACH_BIT (lane, solved)
        record_solution(m, lane);
}

INLINE void take_turn(kernel_state *m, bool as_released)
{
    save_and_restore_lanes(m, as_released);
    NOT_UNROLLED
    for (int i = 1; i < SWEEPS_PER_TURN; i++)
        sweep(m->boxes, as_released);
    advance_lanes(m, lanes_in(is_zero(sweep(m->boxes, as_released))), as_released);
}

static void solve_undecided(nonet_task *tasks, int count, nonet_task_goal goal, nonet_budget budget)
{
    kernel_state m = {.busy = UINT32_MAX >> (32 - NONET_LANES),
                      .next = tasks,
                      .end = tasks + count,
                      .goal = goal,
                      .budget = budget};
    for (int lane = 0; lane < NONET_LANES; lane++)
        start_next_task(&m, lane);
    while (m.busy) {
        if (goal == NONET_VERDICT) /* two calls, so that each is compiled for its own case */
            take_turn(&m, false);
        else
            take_turn(&m, true);
    }
}

nonet_kernel_function NONET_KERNEL;

void NONET_KERNEL(nonet_task *tasks, int count, nonet_task_goal goal, nonet_budget budget)
{
    for (int i = 0; i < count; i++)
        tasks[i].count = NONET_UNDECIDED;
    if (goal == NONET_TWO_SOLUTIONS) {
        /* Most puzzles have only one, and then the order of guesses does not show. */
        solve_undecided(tasks, count, NONET_VERDICT, budget);
        for (int i = 0; i < count; i++)
            tasks[i].count = (int8_t)(tasks[i].count == 2 ? NONET_UNDECIDED : tasks[i].count);
    }
    solve_undecided(tasks, count, goal, budget);
}
