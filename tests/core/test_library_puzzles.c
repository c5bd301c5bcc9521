/* The public header's puzzles, which carry their rules. */
#include <string.h>

#include "core/format/writer.h"
#include "support/test.h"

#define KILLER \
    "2x3k:zj,_aa_____________a___a_aaaaaaaab_a___a__aaa,3_13a7a10a7a9_5a7a12b3a4a8b11b6a8a6a7b"
#define KILLER_SOLUTION "163254254316325641416532631425542163"
#define REGIONS "111122333112222333111442353666422553676444555776484555766488999767889999777888899"

static const nonet_grid empty_4x4 = {{2, 2}};

static nonet_puzzle *parse(const char *text, nonet_error *error)
{
    return nonet_puzzle_parse(text, strlen(text), error);
}

static bool place(const nonet_hint *hint, void *grid)
{
    ck_assert_str_ne(hint->technique, "reveal");
    if (hint->cell >= 0)
        ((nonet_grid *)grid)->cells[hint->cell] = (uint8_t)hint->digit;
    return true;
}

TEST(a_parsed_puzzle_is_solved_counted_and_finished_by_hints)
{
    const char *const cases[][2] = {{KILLER, KILLER_SOLUTION}, {CLASSIC, CLASSIC_SOLVED}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        nonet_puzzle *puzzle = parse(cases[i][0], NULL);
        nonet_grid solution;
        ck_assert_int_eq(nonet_puzzle_solve(puzzle, &solution), NONET_UNIQUE);
        assert_contains(nonet_grid_to_symbols(&solution).text, cases[i][1]);
        ck_assert_int_eq(nonet_puzzle_count(puzzle, 10), 1);
        nonet_grid grid = *nonet_puzzle_givens(puzzle);
        ck_assert(nonet_puzzle_hints(puzzle, place, &grid));
        ck_assert(nonet_grid_equal(&grid, &solution));
        nonet_puzzle_free(puzzle);
    }
}

TEST(a_grid_is_refused_where_it_would_lose_rules)
{
    const char *const cases[][2] = {{KILLER, "killer"},
                                    {CLASSIC " " REGIONS, "jigsaw"},
                                    {CLASSIC "\n" REGIONS, "jigsaw"},
                                    {"www.sudokuwiki.org/SudokuX.aspx?bd=" CLASSIC, "diagonal"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        nonet_grid grid = empty_4x4;
        nonet_error error;
        ck_assert(!nonet_parse(cases[i][0], strlen(cases[i][0]), &grid, &error));
        assert_contains(error.message, cases[i][1]);
        ck_assert(nonet_grid_equal(&grid, &empty_4x4));
        nonet_puzzle *puzzle = parse(cases[i][0], NULL);
        ck_assert_ptr_nonnull(puzzle);
        nonet_puzzle_free(puzzle);
    }
}

TEST(fpuzzles_json_is_refused_as_such)
{
    nonet_error error;
    ck_assert_ptr_null(parse("\n{\"puzzle\": \"" CLASSIC "\", \"diagonal+\": true}", &error));
    assert_contains(error.message, "f-puzzles JSON");
    ck_assert_int_eq(error.line, 2);
}

/* The figures are the known numbers of 4x4 Sudoku grids, Latin squares and Sudoku X grids. */
TEST(each_added_rule_narrows_the_solutions)
{
    nonet_puzzle *puzzle = nonet_puzzle_new(&empty_4x4, NULL);
    ck_assert_int_eq(nonet_puzzle_count(puzzle, 1000), 288);
    ck_assert(nonet_puzzle_add(puzzle, "falling-diagonal", NULL, 0, 0, NULL));
    ck_assert(nonet_puzzle_add(puzzle, "extra-region", (const int[]){3, 6, 9, 12}, 4, 0, NULL));
    ck_assert_int_eq(nonet_puzzle_count(puzzle, 1000), 48);
    ck_assert(nonet_puzzle_add(puzzle, "cage", (const int[]){0, 1}, 2, 3, NULL));
    ck_assert_int_eq(nonet_puzzle_count(puzzle, 1000), 48 / 6);
    ck_assert_int_eq(nonet_puzzle_count(puzzle, 5), 5);
    ck_assert(!nonet_puzzle_hints(puzzle, place, NULL));
    ck_assert(nonet_puzzle_add(puzzle, "cage", (const int[]){2, 3}, 2, 6, NULL));
    ck_assert_int_eq(nonet_puzzle_solve(puzzle, NULL), NONET_NONE);
    nonet_puzzle_free(puzzle);

    puzzle = nonet_puzzle_new(&(nonet_grid){{1, 4}}, NULL);
    ck_assert_int_eq(nonet_puzzle_count(puzzle, 1000), 576);
    const int boxes[] = {0, 1, 4, 5, 2, 3, 6, 7, 8, 9, 12, 13, 10, 11, 14, 15};
    ck_assert(nonet_puzzle_add(puzzle, "jigsaw", boxes, 16, 0, NULL));
    ck_assert_int_eq(nonet_puzzle_count(puzzle, 1000), 288);
    nonet_puzzle_free(puzzle);
}

TEST(a_wrong_rule_is_named_and_changes_nothing)
{
    static const struct {
        const char *id;
        int cells[5];
        int value;
        size_t count;
        const char *message;
    } cases[] = {
        {"fog", {0}, 0, 1, "no rule has that id"},
        {"cage", {0, 16}, 3, 2, "cage: a cell is outside the grid"},
        {"cage", {0, 65537}, 3, 2, "cage: a cell is outside the grid"},
        {"cage", {-1}, 3, 1, "cage: a cell is outside the grid"},
        {"cage", {1, 1}, 3, 2, "cage: a cell is listed twice"},
        {"cage", {0}, 3, 0, "cage: it has no cells"},
        {"cage", {0, 1}, -3, 2, "cage: its value is negative"},
        {"cage", {0, 1}, 1000, 2, "cage: its sum is out of range"},
        {"cage", {0}, 3, SIZE_MAX, "cage: it has more cells than the grid"},
        {"jigsaw", {0, 1, 2, 3}, 0, 4, "jigsaw: the regions do not cover the grid"},
        {"rising-diagonal", {0}, 0, 1, "rising-diagonal: it takes no cells"},
    };
    nonet_puzzle *puzzle = nonet_puzzle_new(&empty_4x4, NULL);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        nonet_error error;
        ck_assert(!nonet_puzzle_add(puzzle, cases[i].id, cases[i].cells, cases[i].count,
                                    cases[i].value, &error));
        ck_assert_str_eq(error.message, cases[i].message);
    }
    ck_assert_int_eq(nonet_puzzle_count(puzzle, 1000), 288);
    ck_assert_int_eq(nonet_puzzle_count(puzzle, 0), -1);
    ck_assert(!nonet_puzzle_add(puzzle, NULL, NULL, 0, 0, NULL));
    ck_assert(!nonet_puzzle_add(puzzle, "cage", NULL, 2, 3, NULL));
    nonet_puzzle_free(puzzle);
}

TEST(null_and_what_is_out_of_range_are_failures)
{
    const nonet_grid bad[] = {{{3, 3}, {10}}, {{0, 0}}, {{1, 2}},
                              {{1, 26}},      {{3, 1}}, {{INT32_MAX, 2}}};
    for (int i = 0; i < COUNT_OF(bad); i++)
        ck_assert_ptr_null(nonet_puzzle_new(&bad[i], NULL));
    ck_assert_ptr_null(nonet_puzzle_new(NULL, NULL));
    ck_assert_ptr_null(nonet_puzzle_parse(NULL, 0, NULL));
    ck_assert_ptr_null(nonet_puzzle_givens(NULL));
    ck_assert_int_eq(nonet_puzzle_solve(NULL, NULL), NONET_INVALID);
    ck_assert_int_eq(nonet_puzzle_count(NULL, 2), -1);
    ck_assert(!nonet_puzzle_add(NULL, "falling-diagonal", NULL, 0, 0, NULL));
    ck_assert(!nonet_puzzle_hints(NULL, place, NULL));
    nonet_puzzle_free(NULL);
}
