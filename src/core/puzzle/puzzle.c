#include "core/puzzle/puzzle.h"

#include <string.h>

void nonet_puzzle_init(nonet_puzzle *puzzle, const nonet_grid *givens)
{
    puzzle->givens = *givens;
    puzzle->rule_count = 0;
    nonet_geometry_init(&puzzle->geometry, givens->shape);
}

void nonet_puzzle_reset(nonet_puzzle *puzzle, nonet_shape shape, const uint8_t *givens)
{
    if (!nonet_is_classic(puzzle) || !nonet_same_shape(shape, puzzle->geometry.shape))
        nonet_puzzle_init(puzzle, &(nonet_grid){.shape = shape});
    memcpy(puzzle->givens.cells, givens, (size_t)puzzle->geometry.cell_count);
}

bool nonet_puzzle_add_rule(nonet_puzzle *puzzle, nonet_rule rule)
{
    if (puzzle->rule_count == NONET_MAX_RULES || !rule.type->build(&rule, &puzzle->geometry))
        return false;
    puzzle->rules[puzzle->rule_count++] = rule;
    return true;
}

nonet_position nonet_position_of(const nonet_puzzle *puzzle)
{
    return (nonet_position){.puzzle = puzzle, .grid = puzzle->givens};
}
