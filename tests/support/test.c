#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#include "core/format/writer.h"

static TCase *tests;

void test_register(const TTest *test)
{
    if (!tests) {
        tests = tcase_create("tests");
        tcase_set_timeout(tests, 30);
    }
    tcase_add_test(tests, test);
}

int main(int argc, char **argv)
{
    (void)argc;
    Suite *suite = suite_create(argv[0]);
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}

void assert_contains(const char *text, const char *part)
{
    REQUIRE(strstr(text, part), "\"%s\" is not in \"%s\"", part, text);
}

int trials(int usual)
{
    const char *factor = getenv("NONET_TRIALS");
    return usual * (factor ? (int)strtol(factor, NULL, 10) : 1);
}

nonet_grid grid_of(const char *line)
{
    nonet_grid grid = {0};
    REQUIRE(nonet_grid_from_symbols(line, NONET_9X9, &grid), "not a grid: %s", line);
    return grid;
}

const nonet_position *start_of(const nonet_grid *givens)
{
    static struct {
        nonet_puzzle puzzle;
        nonet_position position;
    } recent[8];
    static int next;
    next = (next + 1) % COUNT_OF(recent);
    nonet_puzzle_init(&recent[next].puzzle, givens);
    recent[next].position = nonet_position_of(&recent[next].puzzle);
    return &recent[next].position;
}

const nonet_puzzle *classic(const nonet_grid *givens)
{
    return start_of(givens)->puzzle;
}

int cell_at(const char *name)
{
    return (name[1] - '1') * 9 + name[3] - '1';
}

bool is_sound(const nonet_step *step, const nonet_grid *solution)
{
    int right = 0;
    int wrong = 0;
    for (int i = 0; i < step->highlight_count; i++) {
        const nonet_highlight *each = &step->highlights[i];
        bool is_true = nonet_has(each->digits, solution->cells[each->cell]);
        right += each->role == (is_true ? NONET_PLACE : NONET_ELIMINATE);
        wrong += each->role == (is_true ? NONET_ELIMINATE : NONET_PLACE);
    }
    return right > 0 && wrong == 0;
}

bool solves(const nonet_grid *solution, const nonet_grid *puzzle)
{
    int tall = puzzle->shape.box_rows;
    int wide = puzzle->shape.box_cols;
    int size = tall * wide;
    for (int a = 0; a < size * size; a++) {
        int digit = solution->cells[a];
        if (digit < 1 || digit > size || (puzzle->cells[a] && puzzle->cells[a] != digit))
            return false;
        for (int b = 0; b < a; b++) {
            if (solution->cells[b] != digit)
                continue;
            bool same_box =
                a / size / tall == b / size / tall && a % size / wide == b % size / wide;
            if (a / size == b / size || a % size == b % size || same_box)
                return false;
        }
    }
    return true;
}
