/* Anti-knight and anti-king: cells that are a chess move apart see each other. */
#include "core/rules/rules.h"

enum {
    MOVES = 4 /* those that lead to a later cell: the other four are the same pairs backwards */
};

static bool is_knight(const nonet_rule *rule)
{
    return rule->type == &nonet_anti_knight;
}

/* The cell that the move leads to, or -1. */
static int target_of(const nonet_rule *rule, int size, int cell, int move)
{
    static const int knight[MOVES][2] = {{1, -2}, {1, 2}, {2, -1}, {2, 1}};
    static const int king[MOVES][2] = {{0, 1}, {1, -1}, {1, 0}, {1, 1}};
    const int *step = is_knight(rule) ? knight[move] : king[move];
    return nonet_cell_at(size, cell / size + step[0], cell % size + step[1]);
}

static const char *build(const nonet_rule *rule, nonet_geometry *geometry)
{
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        for (int move = 0; move < MOVES; move++) {
            int target = target_of(rule, geometry->size, cell, move);
            if (target >= 0)
                nonet_geometry_add_peers(geometry,
                                         (const uint16_t[]){(uint16_t)cell, (uint16_t)target}, 2);
        }
    }
    return NULL;
}

static nonet_phrase name(const nonet_rule *rule, const nonet_geometry *geometry)
{
    (void)geometry;
    return nonet_phrase_of("the anti-%s rule", is_knight(rule) ? "knight" : "king");
}

static nonet_phrase say_broken(const nonet_rule *rule, const nonet_rule_list *all,
                               const nonet_geometry *geometry, const nonet_grid *grid)
{
    (void)all;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        int digit = grid->cells[cell];
        for (int move = 0; digit && move < MOVES; move++) {
            const int both[] = {cell, target_of(rule, geometry->size, cell, move)};
            if (both[1] >= 0 && grid->cells[both[1]] == digit)
                return nonet_phrase_of("%c twice a %s's move apart: %s", nonet_symbol(digit),
                                       is_knight(rule) ? "knight" : "king",
                                       nonet_cell_list(geometry->size, both, 2, "and").text);
        }
    }
    return (nonet_phrase){""};
}

const nonet_rule_type nonet_anti_knight = {
    .id = "anti-knight",
    .noun = "anti-knight",
    .sentence = "Cells that are a chess knight's move apart hold different digits.",
    .key = "antiknight",
    .key_shape = NONET_AS_FLAG,
    .build = build,
    .name = name,
    .say_broken = say_broken,
};

const nonet_rule_type nonet_anti_king = {
    .id = "anti-king",
    .noun = "anti-king",
    .sentence = "Cells that touch, even at a corner, hold different digits.",
    .key = "antiking",
    .key_shape = NONET_AS_FLAG,
    .build = build,
    .name = name,
    .say_broken = say_broken,
};
