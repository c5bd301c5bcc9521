#include "support/variant_games.h"

#include <stdio.h>

#include "core/rules/variants.h"

void add_rule_at(nonet_puzzle *puzzle, const nonet_rule_type *type, int value, const char *cells)
{
    uint16_t listed[NONET_MAX_CELLS];
    nonet_rule rule = {type, value, listed};
    char name[8];
    for (int length; sscanf(cells, "%7s%n", name, &length) == 1; cells += length)
        listed[rule.count++] = (uint16_t)cell_at(name);
    const char *error = nonet_puzzle_add_rule(puzzle, rule);
    REQUIRE(!error, "%s", error);
}

nonet_puzzle *puzzle_with(const char *givens, const nonet_rule_type *type, int value,
                          const char *cells)
{
    static nonet_puzzle puzzle;
    nonet_grid grid = givens ? grid_of(givens) : (nonet_grid){.shape = NONET_9X9};
    nonet_puzzle_init(&puzzle, &grid);
    add_rule_at(&puzzle, type, value, cells);
    return &puzzle;
}

player *player_deal(const char *ids, int size, nonet_level level)
{
    io_path home = folder_new();
    game_launch launch = {
        .kind = GAME_NEW, .shape = nonet_shape_for(size), .level = level, .seeded = true};
    ck_assert(nonet_variants_parse(ids, &launch.variants));
    return player_launch(&home, &launch);
}
