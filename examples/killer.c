/* Builds a 4x4 killer, and prints its first hint and its solution. */
#include <nonet.h>
#include <stdio.h>

/* Cells are numbered row by row, from 0. */
static const struct {
    int sum;
    size_t count;
    int cells[3];
} cages[] = {
    {3, 2, {0, 1}},  {8, 3, {2, 3, 6}}, {7, 2, {4, 8}},   {7, 3, {5, 9, 10}},
    {5, 2, {7, 11}}, {5, 2, {12, 13}},  {5, 2, {14, 15}},
};

static bool print_first(const nonet_hint *hint, void *context)
{
    (void)context;
    printf("Hint: %s\n", hint->text);
    return false;
}

int main(void)
{
    const nonet_grid no_givens = {{2, 2}, {0}};
    nonet_error error;
    nonet_puzzle *puzzle = nonet_puzzle_new(&no_givens, &error);
    bool is_built = puzzle != NULL;
    for (size_t i = 0; is_built && i < sizeof cages / sizeof cages[0]; i++)
        is_built =
            nonet_puzzle_add(puzzle, "cage", cages[i].cells, cages[i].count, cages[i].sum, &error);

    nonet_grid solution;
    bool is_solved = is_built && nonet_puzzle_solve(puzzle, &solution) == NONET_UNIQUE;
    if (is_solved) {
        nonet_puzzle_hints(puzzle, print_first, NULL);
        for (int cell = 0; cell < 16; cell++)
            printf("%d%s", solution.cells[cell], cell % 4 == 3 ? "\n" : "");
    } else {
        fprintf(stderr, "%s\n", is_built ? "no solution, or several" : error.message);
    }
    nonet_puzzle_free(puzzle);
    return is_solved ? 0 : 1;
}
