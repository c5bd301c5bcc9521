/* Chains that branch. One of a cell's candidates is true, and one of a digit's places in a house.
 * If a chain from each of them excludes the same candidate, that one is false. */
#include "core/hint/chains/explanation.h"
#include "core/hint/chains/walk.h"
#include "core/hint/engines.h"

typedef struct {
    nonet_chain_links allowed;
    int fewest, most; /* branches */
} branches_type;

static const branches_type types[] = {
    [NONET_XY_WING] = {{NONET_IN_CELL, 1, 1}, 2, 2},
    [NONET_XYZ_WING] = {{NONET_IN_CELL, 0, 1}, 3, 3},
    [NONET_DEATH_BLOSSOM] = {{NONET_ANY_SET, 1, 1}, 2, NONET_BITBOARD_SIZE},
    [NONET_FORCING_CHAIN] = {{NONET_PLAIN | NONET_GROUPS, .in_cells = true}, 2, 4},
};

typedef struct {
    int nodes[NONET_BITBOARD_SIZE];
    int count;
    int house; /* whose places they are, or -1 for the candidates of a cell */
} stem;

/* The candidates that every branch so far excludes, and the size of their proofs together. */
typedef struct {
    nonet_cells of[NONET_BITBOARD_SIZE + 1];
    uint16_t sizes[NONET_BITBOARD_SIZE + 1][NONET_BITBOARD_CELLS];
} agreement;

static nonet_cells excluded(const nonet_walk *walk, const nonet_visit *visit, int digit)
{
    bool counts = walk->allowed->in_cells || digit == nonet_node_digit(visit->node);
    return counts && nonet_walk_ends_at(walk, visit)
               ? nonet_excluded_by(walk->graph, visit->node, digit)
               : NONET_NO_CELLS;
}

/* Keeps what this walk excludes too, and returns whether there is any. */
static bool narrow(agreement *agreed, const nonet_walk *walk)
{
    nonet_cells missing[NONET_BITBOARD_SIZE + 1];
    for (int digit = 0; digit <= NONET_BITBOARD_SIZE; digit++)
        missing[digit] = agreed->of[digit];
    for (const nonet_visit *visit = walk->visits; visit < walk->visits + walk->count; visit++) {
        int cell = nonet_node_cell(visit->node);
        nonet_set digits = cell < 0 ? nonet_bit(nonet_node_digit(visit->node))
                                    : walk->graph->bits.board->candidates[cell];
        FOR_EACH_BIT (digit, visit->holds ? digits : 0) {
            nonet_cells fresh = excluded(walk, visit, digit) & missing[digit];
            missing[digit] &= ~fresh;
            FOR_EACH_CELL (target, fresh)
                agreed->sizes[digit][target] += visit->size;
        }
    }
    nonet_cells left = NONET_NO_CELLS;
    for (int digit = 0; digit <= NONET_BITBOARD_SIZE; digit++)
        left |= agreed->of[digit] &= ~missing[digit];
    return nonet_any(left);
}

/* Walks each branch again, this time to keep its way to one candidate. */
static void report(nonet_step_search *search, nonet_walk *walk, const stem *from, int cell,
                   int digit)
{
    nonet_step step;
    nonet_step_start(&step, search->technique, 0);
    nonet_cells targets = ~NONET_NO_CELLS;
    for (int branch = 0; branch < from->count; branch++) {
        nonet_walk_from(walk, from->nodes[branch], true);
        const nonet_visit *end = walk->visits;
        while (!nonet_holds(excluded(walk, end, digit), cell))
            end++;
        nonet_walk_trace(walk, end, &step);
        targets &= excluded(walk, end, digit);
    }
    if (from->house >= 0)
        nonet_houses_add(&step.cover, from->house);
    nonet_step_highlight_cells(&step, search->board, NONET_ELIMINATE, targets, nonet_bit(digit));
    nonet_chain_locate(search->board, &step);
    nonet_report_step(search, &step);
}

static void try_stem(nonet_step_search *search, nonet_walk *walk, const stem *from)
{
    const branches_type *type = &types[search->technique->variant];
    if (from->count < type->fewest || from->count > type->most || search->done)
        return;
    const nonet_bitboards *bits = &walk->graph->bits;
    nonet_set digits = nonet_all_digits(search->board->geometry.size);
    if (search->technique->variant == NONET_XYZ_WING)
        digits = search->board->candidates[nonet_node_cell(from->nodes[0])];
    agreement agreed = {0};
    walk->largest = search->largest_proof;
    FOR_EACH_BIT (digit, digits)
        agreed.of[digit] = bits->with[digit];

    for (int branch = 0; branch < from->count; branch++) {
        nonet_walk_from(walk, from->nodes[branch], true);
        if (!narrow(&agreed, walk))
            return;
    }
    FOR_EACH_BIT (digit, digits) {
        FOR_EACH_CELL (cell, agreed.of[digit]) {
            int size = agreed.sizes[digit][cell];
            if (size <= search->largest_proof && size > from->count && !search->done)
                report(search, walk, from, cell, digit);
        }
    }
}

static void try_houses(nonet_step_search *search, nonet_walk *walk)
{
    const nonet_bitboards *bits = &walk->graph->bits;
    for (int house = 0; house < search->board->geometry.house_count; house++) {
        for (int digit = 1; digit <= search->board->geometry.size; digit++) {
            stem from = {.house = house};
            FOR_EACH_CELL (cell, bits->houses[house] & bits->with[digit])
                from.nodes[from.count++] = nonet_node_at(digit, cell);
            try_stem(search, walk, &from);
        }
    }
}

static void find_branches(nonet_step_search *search)
{
    nonet_link_graph graph;
    nonet_walk walk;
    walk.graph = &graph;
    walk.allowed = &types[search->technique->variant].allowed;
    if (!nonet_link_graph_init(&graph, search->board, walk.allowed->kinds))
        return;
    FOR_EACH_CELL (cell, graph.bits.empty) {
        stem from = {.house = -1};
        FOR_EACH_BIT (digit, search->board->candidates[cell])
            from.nodes[from.count++] = nonet_node_at(digit, cell);
        try_stem(search, &walk, &from);
    }
    if (search->technique->variant == NONET_FORCING_CHAIN)
        try_houses(search, &walk);
}

const nonet_engine nonet_wing = {find_branches, nonet_nudge_branches, nonet_explain_wing};
const nonet_engine nonet_branches = {find_branches, nonet_nudge_branches, nonet_explain_branches,
                                     nonet_explain_link, nonet_show_link};
