#include "core/hint/chains/link_graph.h"

#include <string.h>

static void describe_node(nonet_link_graph *graph, int node, nonet_cells cells)
{
    graph->nodes[node].cells = cells;
    graph->nodes[node].sight =
        nonet_seeing_all(&graph->bits, cells) & graph->bits.with[nonet_node_digit(node)];
}

/* Returns 0 if there is no room for it, or if it is a group that nothing sees. */
static int node_for(nonet_link_graph *graph, nonet_cells cells, int digit)
{
    if (nonet_cell_count(cells) == 1)
        return nonet_node_at(digit, nonet_first_cell(cells));
    if (!nonet_any(nonet_seeing_all(&graph->bits, cells) & graph->bits.with[digit]))
        return 0;
    int end = nonet_node_at(digit, graph->node_counts[digit]);
    for (int node = nonet_node_at(digit, NONET_BITBOARD_CELLS); node < end; node++) {
        if (nonet_same_cells(graph->nodes[node].cells, cells))
            return node;
    }
    if (graph->node_counts[digit] == NONET_NODES_PER_DIGIT)
        return 0;
    graph->node_counts[digit]++;
    describe_node(graph, end, cells);
    return end;
}

/* Of two sets that link the same nodes, the smaller is kept. */
static void add_strong(nonet_link_graph *graph, int from, int to, nonet_strong_link link)
{
    link.to = (uint16_t)to;
    if (!link.cell_count)
        link.cell_count = (uint8_t)nonet_cell_count(graph->nodes[to].cells);
    for (int i = graph->first_strong[from]; i; i = graph->strong[i].next) {
        nonet_strong_link *known = &graph->strong[i];
        if (known->to != to || known->kind != link.kind)
            continue;
        link.next = known->next;
        if (link.cell_count < known->cell_count)
            *known = link;
        return;
    }
    if (graph->strong_count == NONET_MAX_STRONG)
        return;
    link.next = graph->first_strong[from];
    graph->first_strong[from] = (uint16_t)graph->strong_count;
    graph->strong[graph->strong_count++] = link;
}

static void join(nonet_link_graph *graph, int one, int other, nonet_strong_link link)
{
    if (one && other) {
        add_strong(graph, one, other, link);
        add_strong(graph, other, one, link);
    }
}

static bool is_group(const nonet_bitboards *bits, nonet_cells cells)
{
    const nonet_geometry *geometry = bits->board->geometry;
    int first = nonet_first_cell(cells);
    return nonet_within(cells, bits->houses[nonet_house_of(geometry, first, NONET_BOX)]) &&
           (nonet_within(cells, bits->houses[nonet_house_of(geometry, first, NONET_ROW)]) ||
            nonet_within(cells, bits->houses[nonet_house_of(geometry, first, NONET_COLUMN)]));
}

/* Tries each way to cut the digit's places in two along a crossing house. */
static void link_house(nonet_link_graph *graph, int house, int digit, nonet_set kinds)
{
    const nonet_bitboards *bits = &graph->bits;
    const nonet_geometry *geometry = bits->board->geometry;
    static const uint8_t link_kinds[][2] = {
        /* for two places, and for more */
        [NONET_ROW] = {NONET_IN_LINE, NONET_LINE_GROUPS},
        [NONET_COLUMN] = {NONET_IN_LINE, NONET_LINE_GROUPS},
        [NONET_BOX] = {NONET_IN_BOX, NONET_BOX_GROUPS},
        [NONET_EXTRA_HOUSE] = {NONET_IN_EXTRA_HOUSE, 0},
    };
    int count = nonet_count(bits->board->places[house][digit]);
    nonet_strong_link link = {.kind = link_kinds[nonet_kind_of(geometry, house)][count > 2],
                              .house = (uint8_t)house};

    if (count < 2 || !(kinds & link.kind))
        return;

    nonet_cells places = bits->houses[house] & bits->with[digit];
    int first = nonet_first_cell(places);
    if (count == 2) {
        join(graph, nonet_node_at(digit, first), nonet_node_at(digit, nonet_second_cell(places)),
             link);
        return;
    }
    FOR_EACH_CELL (cell, places) {
        for (nonet_house_kind kind = NONET_ROW; kind <= NONET_BOX; kind++) {
            nonet_cells part = places & bits->houses[nonet_house_of(geometry, cell, kind)];
            nonet_cells rest = places & ~part;
            if (nonet_first_cell(part) == cell && nonet_any(rest) && is_group(bits, rest))
                join(graph, node_for(graph, part, digit), node_for(graph, rest, digit), link);
        }
    }
}

static void link_set(void *context, nonet_cells cells, int count, nonet_set digits)
{
    nonet_link_graph *graph = context;
    if (nonet_count(digits) != count + 1 || graph->set_count == NONET_MAX_SETS)
        return;
    nonet_strong_link link = {.kind = count == 1 ? NONET_IN_CELL : NONET_IN_ALS,
                              .set = (uint16_t)graph->set_count,
                              .cell_count = (uint8_t)count};
    graph->sets[graph->set_count++] = cells;
    int nodes[NONET_BITBOARD_SIZE + 1] = {0};
    FOR_EACH_BIT (digit, digits) {
        nodes[digit] = node_for(graph, cells & graph->bits.with[digit], digit);
        FOR_EACH_BIT (lower, digits & (nonet_bit(digit) - 1))
            join(graph, nodes[digit], nodes[lower], link);
    }
}

static void link_weakly(nonet_link_graph *graph, int digit)
{
    nonet_node *nodes = &graph->nodes[nonet_node_at(digit, 0)];
    int linked[NONET_NODES_PER_DIGIT];
    int count = 0;
    for (int index = 0; index < graph->node_counts[digit]; index++) {
        nodes[index].weak = (nonet_nodes){0};
        if (graph->first_strong[nonet_node_at(digit, index)])
            linked[count++] = index;
    }
    for (int index = 0; index < graph->node_counts[digit]; index++) {
        bool exists = index >= NONET_BITBOARD_CELLS || nonet_holds(graph->bits.with[digit], index);
        for (int i = 0; exists && i < count; i++) {
            uint64_t seen = nonet_within(nodes[linked[i]].cells, nodes[index].sight);
            nodes[index].weak.words[linked[i] / 64] |= seen << (linked[i] % 64);
        }
    }
}

bool nonet_link_graph_init(nonet_link_graph *graph, const nonet_board *board, nonet_set kinds)
{
    const nonet_bitboards *bits = &graph->bits;
    if (!nonet_bitboards_init(&graph->bits, board))
        return false;
    memset(graph->first_strong, 0, sizeof graph->first_strong);
    graph->strong_count = 1;
    graph->set_count = 0;
    int size = board->geometry->size;
    for (int digit = 1; digit <= size; digit++) {
        graph->node_counts[digit] = NONET_BITBOARD_CELLS;
        FOR_EACH_CELL (cell, bits->with[digit])
            describe_node(graph, nonet_node_at(digit, cell), nonet_cell(cell));
    }

    for (int house = 0; house < board->geometry->house_count; house++) {
        for (int digit = 1; digit <= size; digit++)
            link_house(graph, house, digit, kinds);
        if (kinds & NONET_IN_ALS)
            nonet_each_subset(board, bits->houses[house] & bits->empty, link_set, graph);
    }
    if ((kinds & NONET_ANY_ALS) == NONET_IN_CELL) {
        FOR_EACH_CELL (cell, bits->empty)
            link_set(graph, nonet_cell(cell), 1, board->candidates[cell]);
    }
    for (int digit = 1; digit <= size; digit++)
        link_weakly(graph, digit);
    return true;
}
