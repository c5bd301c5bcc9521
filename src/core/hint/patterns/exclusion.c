/* Aligned exclusion: try every way to fill two or three cells. A way is out if it would take all
 * the candidates of a cell that sees them all. A candidate that no way is left for is false. */
#include "core/hint/engines.h"
#include "core/hint/map.h"

enum {
    MOST_CELLS = 3
};

typedef struct {
    nonet_hunt *hunt;
    const nonet_map *map;
    int cells[MOST_CELLS];
    int count;
    nonet_set witnesses[2 * NONET_MAP_SIZE]; /* the candidates of cells that see them all */
    int witness_count;
    nonet_set chosen[MOST_CELLS];
    nonet_set possible[MOST_CELLS];
} trial;

static bool are_several(nonet_cells cells)
{
    return (cells[0] && cells[1]) || (cells[0] & (cells[0] - 1)) || (cells[1] & (cells[1] - 1));
}

/* Whether the cells from `index` on can be filled from their options, after the digits `used`. If
 * so, the way found is noted as possible. */
static bool can_fill(trial *t, const nonet_set options[MOST_CELLS], int index, nonet_set used)
{
    if (index == t->count || index == MOST_CELLS)
        return true;
    nonet_set digits = options[index];
    for (int i = 0; i < index; i++)
        digits &= nonet_holds(t->map->peers[t->cells[i]], t->cells[index]) ? ~t->chosen[i] : digits;
    for (int i = 0; i < t->witness_count; i++)
        digits &= nonet_is_single(t->witnesses[i] & ~used) ? ~(t->witnesses[i] & ~used) : digits;
    FOR_EACH_BIT (digit, digits) {
        t->chosen[index] = nonet_bit(digit);
        if (can_fill(t, options, index + 1, used | nonet_bit(digit))) {
            t->possible[index] |= nonet_bit(digit);
            return true;
        }
    }
    return false;
}

static void try_cells(trial t, nonet_cells witnesses)
{
    const nonet_set *candidates = t.map->board->candidates;
    nonet_set options[MOST_CELLS] = {0};
    for (int i = 0; i < t.count; i++)
        options[i] = candidates[t.cells[i]];
    nonet_set digits = options[0] | options[1] | options[2];
    FOR_EACH_CELL (witness, witnesses) {
        t.witnesses[t.witness_count] = candidates[witness];
        t.witness_count += !(candidates[witness] & ~digits);
    }
    if (t.witness_count < 2) /* with one, it would be a subset or a wing */
        return;
    nonet_step step;
    nonet_step_start(&step, t.hunt->technique, digits);
    for (int i = 0; i < t.count; i++) {
        FOR_EACH_BIT (digit, candidates[t.cells[i]] & ~t.possible[i]) {
            options[i] = nonet_bit(digit);
            if (!can_fill(&t, options, 0, 0))
                nonet_step_mark(&step, NONET_ELIMINATE, t.cells[i], options[i]);
        }
        options[i] = candidates[t.cells[i]];
    }
    nonet_hunt_report(t.hunt, &step);
}

/* A third cell must be a possible witness of one of the first two. */
static void try_pair(nonet_hunt *hunt, const nonet_map *map, nonet_cells small, int first,
                     int second)
{
    nonet_cells witnesses = small & map->peers[first] & map->peers[second];
    if (!are_several(witnesses))
        return;
    if (hunt->technique->size == 2) {
        try_cells((trial){hunt, map, {first, second}, 2}, witnesses);
        return;
    }
    nonet_cells thirds =
        small & (map->peers[first] | map->peers[second]) & ~nonet_cell(first) & ~nonet_cell(second);
    nonet_cells see_one = NONET_NO_CELLS;
    nonet_cells see_two = NONET_NO_CELLS;
    FOR_EACH_CELL (witness, witnesses) {
        see_two |= see_one & map->peers[witness];
        see_one |= map->peers[witness];
    }
    FOR_EACH_CELL (third, thirds & see_two) {
        /* The same three may be met again with the second as the third. */
        bool is_repeat =
            third < second && nonet_holds(small & (map->peers[first] | map->peers[third]), second);
        if (!is_repeat)
            try_cells((trial){hunt, map, {first, second, third}, 3}, witnesses & map->peers[third]);
    }
}

static void find_exclusions(nonet_hunt *hunt)
{
    nonet_map map;
    if (!nonet_map_init(&map, hunt->board))
        return;
    nonet_cells small = NONET_NO_CELLS;
    FOR_EACH_CELL (cell, map.empty)
        small |= nonet_count(hunt->board->candidates[cell]) <= hunt->technique->size
                     ? nonet_cell(cell)
                     : NONET_NO_CELLS;
    nonet_cells earlier = NONET_NO_CELLS;
    FOR_EACH_CELL (second, map.empty) {
        FOR_EACH_CELL (first, earlier)
            try_pair(hunt, &map, small, first, second);
        earlier |= nonet_cell(second);
    }
}

const nonet_engine nonet_aligned_exclusion = {find_exclusions};
