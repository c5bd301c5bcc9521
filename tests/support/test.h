/* Check, with tests that register themselves, so that none can be left out of its suite. */
#ifndef NONET_TESTS_SUPPORT_TEST_H
#define NONET_TESTS_SUPPORT_TEST_H

#include <check.h>

#include "core/puzzle/step.h"
#include "core/solve/solver.h"

void test_register(const TTest *test);

#define TEST(name)                                                         \
    static void name(void);                                                \
    static void run_##name(int iteration)                                  \
    {                                                                      \
        (void)iteration;                                                   \
        name();                                                            \
    }                                                                      \
    __attribute__((constructor)) static void register_##name(void)         \
    {                                                                      \
        static const TTest test = {#name, run_##name, __FILE__, __LINE__}; \
        test_register(&test);                                              \
    }                                                                      \
    static void name(void)

/* For hot loops: unlike ck_assert_msg, it costs nothing when it passes. */
#define REQUIRE(condition, ...)        \
    do {                               \
        if (!(condition))              \
            ck_abort_msg(__VA_ARGS__); \
    } while (0)

void assert_contains(const char *text, const char *part);

#define CLASSIC "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define CLASSIC_SOLVED \
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
#define TWO_SOLUTIONS \
    "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179"
/* No digits clash, but r1c3 is 4 in the only solution of the rest. */
#define NO_SOLUTION \
    "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"

/* A count that the environment variable NONET_TRIALS multiplies, for a long run. */
int trials(int usual);

/* A 9x9 grid from its one-line form. */
nonet_grid grid_of(const char *line);

/* A classic puzzle and its start. They last for the next few calls. */
const nonet_puzzle *classic(const nonet_grid *givens);
const nonet_position *start_of(const nonet_grid *givens);

/* The 9x9 cell with a name such as "r1c3". */
int cell_at(const char *name);

/* Whether the step concludes something, and nothing that goes against the solution. */
bool is_sound(const nonet_step *step, const nonet_grid *solution);

/* Judges a grid by arithmetic alone, sharing no code with the solvers. */
bool solves(const nonet_grid *solution, const nonet_grid *puzzle);

#endif
