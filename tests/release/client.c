/* A program written for release 1.0.0. It must build with that release's header, and so uses
 * nothing of the test support. It prints each check that fails. */
#include <stdio.h>
#include <string.h>

#include <nonet.h>

#define CLASSIC "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define SOLVED "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
#define SEVERAL "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179"
#define NONE "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
#define HARD "....3..75.....4...4.75..2...9...2.566.8...9.225.9...3...3..85.1...4.....18..6...."

#define CHECK(condition) check(condition, #condition, __LINE__)

static int failures;

static void check(bool holds, const char *condition, int line)
{
    if (!holds) {
        printf("client.c:%d: %s\n", line, condition);
        failures++;
    }
}

static nonet_grid grid_of(const char *line)
{
    nonet_grid grid = {.shape = {3, 3}};
    for (int i = 0; line[i]; i++)
        grid.cells[i] = (uint8_t)(line[i] == '.' ? 0 : line[i] - '0');
    return grid;
}

static bool holds(const nonet_grid *grid, const char *line)
{
    nonet_grid expected = grid_of(line);
    return memcmp(grid->cells, expected.cells, strlen(line)) == 0;
}

/* Comparing this output between two headers shows any change to the binary interface. */
static void print_layout(void)
{
#define VALUE(name) printf("%s %d\n", #name, (int)(name))
#define TYPE(type) printf("%s: %zu bytes, aligned to %zu\n", #type, sizeof(type), _Alignof(type))
#define FIELD(type, field) \
    printf("  %s: %zu bytes at %zu\n", #field, sizeof((type){0}.field), offsetof(type, field))
    VALUE(NONET_MAX_SIZE);
    VALUE(NONET_MAX_CELLS);
    TYPE(nonet_verdict);
    VALUE(NONET_NONE);
    VALUE(NONET_UNIQUE);
    VALUE(NONET_MULTIPLE);
    VALUE(NONET_INVALID);
    TYPE(nonet_level);
    VALUE(NONET_EASY);
    VALUE(NONET_MEDIUM);
    VALUE(NONET_HARD);
    VALUE(NONET_EXPERT);
    VALUE(NONET_MASTER);
    VALUE(NONET_EXTREME);
    VALUE(NONET_UNGRADED);
    TYPE(nonet_shape);
    FIELD(nonet_shape, box_rows);
    FIELD(nonet_shape, box_cols);
    TYPE(nonet_grid);
    FIELD(nonet_grid, shape);
    FIELD(nonet_grid, cells);
    TYPE(nonet_error);
    FIELD(nonet_error, line);
    FIELD(nonet_error, message);
    TYPE(nonet_hint);
    FIELD(nonet_hint, technique);
    FIELD(nonet_hint, text);
    FIELD(nonet_hint, cell);
    FIELD(nonet_hint, digit);
    TYPE(nonet_rating);
    FIELD(nonet_rating, level);
    FIELD(nonet_rating, tenths);
    FIELD(nonet_rating, is_lower_bound);
    FIELD(nonet_rating, hardest);
}

static void use_plain_arrays(void)
{
    int board[9][9];
    for (int i = 0; i < 81; i++)
        board[i / 9][i % 9] = CLASSIC[i] == '.' ? 0 : CLASSIC[i] - '0';
    CHECK(isSafe(board, 0, 2, 4) == 1);
    CHECK(isSafe(board, 2, 0, 4) == 0);
    CHECK(isSafe(board, 0, 0, 5) == 1);
    CHECK(isSafe(board, 9, 0, 1) == 0);
    board[0][2] = 1;
    CHECK(solveSudoku(board) == 0 && board[0][3] == 0);
    board[0][2] = 0;
    CHECK(solveSudoku(board) == 1);
    for (int i = 0; i < 81; i++)
        CHECK(board[i / 9][i % 9] == SOLVED[i] - '0');

    char chars[9][9];
    memcpy(chars, CLASSIC, sizeof chars);
    CHECK(nonet_validate_chars(chars) == 1);
    CHECK(nonet_solve_chars(chars) == 1 && memcmp(chars, SOLVED, sizeof chars) == 0);
    chars[0][0] = '3';
    CHECK(nonet_validate_chars(chars) == 0 && nonet_solve_chars(chars) == 0);
}

static void parse_and_validate(void)
{
    const char six[] = "12.45.456..32..5615..234345612.12.45";
    const char short_row[] = "1 . . .\n. . 2 .\n. 3 .\n. . . 4\n";
    nonet_grid grid;
    nonet_error error;
    CHECK(nonet_parse(six, strlen(six), &grid, NULL) && holds(&grid, six));
    CHECK(grid.shape.box_rows == 2 && grid.shape.box_cols == 3);
    CHECK(!nonet_parse(short_row, strlen(short_row), &grid, &error) && holds(&grid, six));
    CHECK(error.line == 3 && strstr(error.message, "3 cells"));

    grid = grid_of(NONE);
    CHECK(nonet_validate(&grid, NULL));
    grid.cells[6] = 5;
    CHECK(!nonet_validate(&grid, &error));
    CHECK(error.line == 0 && strstr(error.message, "r1c1 and r1c7"));
}

static void solve_and_count(void)
{
    nonet_grid puzzles[] = {grid_of(NONE), grid_of(CLASSIC), grid_of(SEVERAL), grid_of(":")};
    const nonet_verdict expected[] = {NONET_NONE, NONET_UNIQUE, NONET_MULTIPLE, NONET_INVALID};
    const int64_t counts[] = {0, 1, 2, -1};
    nonet_grid solutions[4];
    nonet_verdict verdicts[4];
    CHECK(nonet_solve_many(puzzles, 4, solutions, verdicts) && holds(&solutions[1], SOLVED));
    CHECK(!nonet_solve_many(puzzles, 4, solutions, NULL));
    for (int i = 0; i < 4; i++) {
        CHECK(verdicts[i] == expected[i]);
        CHECK(nonet_solve(&puzzles[i], NULL) == expected[i]);
        CHECK(nonet_count_solutions(&puzzles[i], INT64_C(1) << 32) == counts[i]);
    }
    CHECK(nonet_solve(&puzzles[1], &puzzles[1]) == NONET_UNIQUE && holds(&puzzles[1], SOLVED));
    CHECK(nonet_count_solutions(&(nonet_grid){.shape = {2, 2}}, 1000) == 288);
    CHECK(nonet_count_solutions(&(nonet_grid){.shape = {2, 2}}, 7) == 7);
}

static bool fill_cell(const nonet_hint *hint, void *context)
{
    nonet_grid *grid = context;
    CHECK(strcmp(hint->technique, "hidden-single") == 0 ||
          strcmp(hint->technique, "full-house") == 0);
    char conclusion[32];
    snprintf(conclusion, sizeof conclusion, "r%dc%d is %d.", hint->cell / 9 + 1, hint->cell % 9 + 1,
             hint->digit);
    CHECK(strstr(hint->text, conclusion) != NULL);
    grid->cells[hint->cell] = (uint8_t)hint->digit;
    return true;
}

static bool count_until_elimination(const nonet_hint *hint, void *context)
{
    ++*(int *)context;
    CHECK((hint->cell == -1) == (hint->digit == 0));
    return hint->cell != -1;
}

static void take_hints(void)
{
    nonet_grid puzzle = grid_of(CLASSIC);
    nonet_grid filled = puzzle;
    CHECK(nonet_hints(&puzzle, fill_cell, &filled) && holds(&filled, SOLVED));
    int count = 0;
    puzzle = grid_of(HARD);
    CHECK(nonet_hints(&puzzle, count_until_elimination, &count) && count == 3);
    puzzle = grid_of(SEVERAL);
    CHECK(!nonet_hints(&puzzle, count_until_elimination, &count) && count == 3);
}

static void rate_and_generate(void)
{
    nonet_grid puzzle = grid_of(CLASSIC);
    nonet_rating rating = {NONET_UNGRADED, 0, true, ""};
    CHECK(nonet_rate(&puzzle, &rating) && rating.level == NONET_EASY && rating.tenths == 12);
    CHECK(!rating.is_lower_bound && strcmp(rating.hardest, "hidden-single") == 0);
    puzzle = grid_of(NONE);
    CHECK(!nonet_rate(&puzzle, &rating) && rating.tenths == 12);

    for (nonet_level level = NONET_EASY; level <= NONET_EXTREME; level++) {
        CHECK(nonet_generate((nonet_shape){3, 3}, level, 1, &puzzle));
        CHECK(nonet_rate(&puzzle, &rating) && rating.level == level);
    }
    CHECK(nonet_generate((nonet_shape){2, 3}, NONET_MEDIUM, 1, &puzzle));
    CHECK(puzzle.shape.box_rows == 2 && puzzle.shape.box_cols == 3);
    CHECK(nonet_rate(&puzzle, &rating) && rating.level == NONET_MEDIUM);
    CHECK(rating.tenths == 0 && rating.hardest == NULL);
    CHECK(!nonet_generate((nonet_shape){2, 2}, NONET_HARD, 1, &puzzle));
}

int main(int argc, char **argv)
{
    if (argc > 1 && strcmp(argv[1], "layout") == 0) {
        print_layout();
        return 0;
    }
    use_plain_arrays();
    parse_and_validate();
    solve_and_count();
    take_hints();
    rate_and_generate();
    printf("%d failed\n", failures);
    return failures != 0;
}
