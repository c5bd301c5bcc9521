/* Cutting a solved grid into cages, and cutting a part of it again. */
#include "core/rules/invent/areas.h"
#include "core/rules/invent/invent.h"
#include "core/rules/rules.h"

enum {
    LARGEST_CAGE = 6,
    LONGEST_SIDE = 4,
    LARGEST_RECTANGLE = 9, /* around a cage: more, and it sprawls */
};

/* For each level, the sizes that cages are grown to; one is drawn at random. */
static const uint8_t sizes[][8] = {
    [NONET_EASY] = {2, 2, 2, 2, 2, 2, 3, 3},   [NONET_MEDIUM] = {2, 2, 2, 2, 3, 3, 3, 4},
    [NONET_HARD] = {2, 2, 2, 3, 3, 3, 4, 5},   [NONET_EXPERT] = {2, 2, 3, 3, 3, 4, 4, 5},
    [NONET_MASTER] = {2, 2, 3, 3, 3, 4, 4, 5}, [NONET_EXTREME] = {2, 3, 3, 3, 4, 4, 5, 5},
};

typedef struct {
    const nonet_clue_request *request;
    int size;
    nonet_cells loose; /* cells that are alone, and must yet join a cage */
    nonet_cells cage_of[NONET_BITBOARD_CELLS];
} partition;

static int partner_of(const partition *p, int cell)
{
    return nonet_partner_of(p->request->symmetry, p->size, cell);
}

static nonet_cells image_of(const partition *p, nonet_cells cells)
{
    nonet_cells image = NONET_NO_CELLS;
    FOR_EACH_CELL (cell, cells)
        image |= nonet_cell_bit(partner_of(p, cell));
    return image;
}

static bool can_be_cage(const partition *p, nonet_cells cells)
{
    nonet_set digits = 0;
    FOR_EACH_CELL (cell, cells)
        digits |= nonet_bit(p->request->solution->cells[cell]);
    int count = nonet_cell_count(cells);
    int largest = p->request->level <= NONET_MEDIUM ? LARGEST_CAGE - 1 : LARGEST_CAGE;
    nonet_extent extent = nonet_extent_of(p->size, cells);
    return nonet_count(digits) == count && count <= largest && count < p->size &&
           extent.height <= LONGEST_SIDE && extent.width <= LONGEST_SIDE &&
           extent.height * extent.width <= LARGEST_RECTANGLE;
}

static void make_cage(partition *p, nonet_cells cells)
{
    FOR_EACH_CELL (cell, cells)
        p->cage_of[cell] = cells;
    p->loose &= ~cells;
}

/* Joins the cages of two cells that touch, and those of their partners. */
static bool join(partition *p, int cell, int other)
{
    nonet_cells joined = p->cage_of[cell] | p->cage_of[other];
    nonet_cells image = image_of(p, joined);
    if (nonet_any(joined & image))
        joined = image |= joined;
    if (!can_be_cage(p, joined) || !can_be_cage(p, image))
        return false;
    make_cage(p, joined);
    make_cage(p, image);
    return true;
}

/* Joins the cell's cage to a neighbour that is `among` those cells, if one will do. */
static bool join_any(partition *p, int cell, nonet_cells among)
{
    among &= nonet_neighbours(p->size, p->cage_of[cell]);
    for (int other; (other = nonet_random_cell(among, p->request->rng)) >= 0;
         among &= ~nonet_cell_bit(other)) {
        if (join(p, cell, other))
            return true;
    }
    return false;
}

static void dissolve(partition *p, nonet_cells cells)
{
    p->loose |= cells | image_of(p, cells);
    FOR_EACH_CELL (cell, p->loose)
        p->cage_of[cell] = nonet_cell_bit(cell);
}

/* Makes cages of the loose cells. Returns false if one is left alone, as that would be a given. */
static bool grow_cages(partition *p, nonet_level level)
{
    nonet_rng *rng = p->request->rng;
    while (nonet_any(p->loose)) {
        int cell = nonet_first_cell(p->loose);
        int wanted = sizes[level][nonet_rng_below(rng, COUNT_OF(sizes[level]))];
        while (nonet_cell_count(p->cage_of[cell]) < wanted && join_any(p, cell, p->loose))
            continue;
        if (nonet_cells_has(p->loose, cell) && !join_any(p, cell, ~p->loose))
            return false;
    }
    return true;
}

/* Cuts the cell's cage and one beside it afresh. */
static bool cut_again(partition *p, int cell, nonet_level level)
{
    int beside = nonet_random_cell(nonet_neighbours(p->size, p->cage_of[cell]), p->request->rng);
    dissolve(p, p->cage_of[cell] | p->cage_of[beside]);
    return grow_cages(p, level);
}

static bool change_cages(partition *p)
{
    const nonet_clue_request *request = p->request;
    switch (request->change) {
    case NONET_FIRST_CLUES:
        for (int cell = 0; cell < p->size * p->size; cell++)
            p->loose |= nonet_cell_bit(cell);
        dissolve(p, p->loose);
        return grow_cages(p, request->level);
    case NONET_STRONGER_CLUES:
        return cut_again(p, request->cell, request->level - (request->level > NONET_EASY));
    default:
        return nonet_rng_below(request->rng, 2) ? join_any(p, request->cell, ~p->loose)
                                                : cut_again(p, request->cell, request->level);
    }
}

static void read_cages(partition *p, const nonet_rule_list *rules)
{
    for (int i = 0; i < rules->count; i++) {
        nonet_rule rule = nonet_rule_at(rules, i);
        nonet_cells cells = NONET_NO_CELLS;
        for (int k = 0; rule.type == &nonet_cage && k < rule.count; k++)
            cells |= nonet_cell_bit(rule.cells[k]);
        make_cage(p, cells);
    }
}

static void write_cages(const partition *p, nonet_rule_list *rules)
{
    for (int i = rules->count - 1; i >= 0; i--) {
        if (nonet_rule_at(rules, i).type == &nonet_cage)
            nonet_rules_remove(rules, i);
    }
    for (int first = 0; first < p->size * p->size; first++) {
        if (nonet_first_cell(p->cage_of[first]) != first)
            continue;
        uint16_t cells[LARGEST_CAGE];
        nonet_rule cage = {&nonet_cage, 0, cells, nonet_list_cells(p->cage_of[first], cells)};
        for (int i = 0; i < cage.count; i++)
            cage.value += p->request->solution->cells[cells[i]];
        nonet_rules_add(rules, cage);
    }
}

bool nonet_invent_cages(const nonet_clue_request *request, nonet_rule_list *rules)
{
    partition p = {request, nonet_shape_size(request->solution->shape)};
    read_cages(&p, rules);
    if (!change_cages(&p))
        return false;
    write_cages(&p, rules);
    return true;
}
