#include "core/hint/chains/walk.h"

/* A node is visited once in each stage: a short way to it that does not yet fit the pattern must
 * not hide a longer one that does. */
enum {
    STAGES = 5,
    LONGEST = 20, /* strong links */
};

typedef struct {
    nonet_nodes of[STAGES][2][NONET_BITBOARD_SIZE + 1];
    nonet_nodes ever[NONET_BITBOARD_SIZE + 1];
} visited;

static int stage_of(const nonet_chain_pattern *pattern, nonet_visit visit)
{
    if (pattern->needed_kinds)
        return (visit.kinds & pattern->needed_kinds) != 0;
    return visit.length < pattern->least ? visit.length : pattern->least;
}

/* A chain never meets itself, except to end by contradicting its start. */
static bool doubles_back(const nonet_walk *walk, nonet_visit visit)
{
    for (int i = visit.parent; i >= 0; i = walk->visits[i].parent) {
        if (walk->visits[i].node == visit.node)
            return i > 0 || !visit.holds || walk->visits[0].holds;
    }
    return false;
}

static inline void arrive(nonet_walk *walk, visited *seen, nonet_visit visit)
{
    int digit = nonet_node_digit(visit.node);
    int word = visit.node % NONET_NODES_PER_DIGIT / 64;
    uint64_t bit = (uint64_t)1 << (visit.node % 64);
    uint64_t *in_stage = &seen->of[stage_of(walk->pattern, visit)][visit.holds][digit].words[word];
    if ((*in_stage & bit) || walk->count == NONET_MAX_VISITS ||
        ((seen->ever[digit].words[word] & bit) && doubles_back(walk, visit)))
        return;
    /* Where the length is fixed, another way to the same end may have another shape. */
    if (visit.length != walk->pattern->most || visit.length > 2 || visit.length == 0)
        *in_stage |= bit;
    seen->ever[digit].words[word] |= bit;
    walk->visits[walk->count++] = visit;
}

static void follow_strong(nonet_walk *walk, visited *seen, int index)
{
    const nonet_link_graph *graph = walk->graph;
    nonet_visit from = walk->visits[index];
    nonet_set kinds = from.length == 1 && walk->pattern->second_kinds ? walk->pattern->second_kinds
                                                                      : walk->pattern->kinds;
    for (uint16_t i = graph->first_strong[from.node]; i; i = graph->strong[i].next) {
        const nonet_strong_link *link = &graph->strong[i];
        int size = from.size + link->cell_count;
        if ((link->kind & kinds) && size <= walk->largest)
            arrive(walk, seen,
                   (nonet_visit){link->to, (int16_t)index, i, (uint8_t)(from.length + 1),
                                 from.kinds | link->kind, (uint8_t)size, true});
    }
}

static void follow_weak(nonet_walk *walk, visited *seen, int index)
{
    const nonet_link_graph *graph = walk->graph;
    nonet_visit from = walk->visits[index];
    nonet_visit next = {.parent = (int16_t)index,
                        .length = from.length,
                        .kinds = from.kinds,
                        .size = (uint8_t)(from.size + 1)};
    int digit = nonet_node_digit(from.node);
    const nonet_nodes *done = &seen->of[stage_of(walk->pattern, from)][false][digit];
    for (int word = 0; word < COUNT_OF(done->words); word++) {
        uint64_t fresh = graph->nodes[from.node].weak.words[word] & ~done->words[word];
        for (; fresh; fresh &= fresh - 1) {
            next.node = (uint16_t)nonet_node_at(digit, 64 * word + __builtin_ctzll(fresh));
            arrive(walk, seen, next);
        }
    }
    int cell = nonet_node_cell(from.node);
    if (cell < 0 || !walk->pattern->weak_in_cells)
        return;
    FOR_EACH_BIT (other, graph->bits.board->candidates[cell] & ~nonet_bit(digit)) {
        next.node = (uint16_t)nonet_node_at(other, cell);
        if (graph->first_strong[next.node])
            arrive(walk, seen, next);
    }
}

void nonet_walk_from(nonet_walk *walk, int start, bool holds)
{
    int most = walk->pattern->most ? walk->pattern->most : LONGEST;
    visited seen = {0};
    walk->count = 0;
    arrive(walk, &seen,
           (nonet_visit){.node = (uint16_t)start, .parent = -1, .size = 1, .holds = holds});
    for (int i = 0; i < walk->count && walk->visits[i].length < most; i++) {
        if (!walk->visits[i].holds)
            follow_strong(walk, &seen, i);
        else if ((i == 0 || walk->visits[i].node != start) &&
                 walk->visits[i].size + 2 <= walk->largest)
            follow_weak(walk, &seen, i);
    }
}

static nonet_cause cause_of(const nonet_walk *walk, const nonet_visit *visit)
{
    if (!visit->via)
        return visit->parent < 0 ? NONET_SUPPOSED : NONET_EXCLUDED;
    int kind = walk->graph->strong[visit->via].kind;
    if (kind & NONET_ANY_ALS)
        return kind == NONET_IN_CELL ? NONET_LAST_IN_CELL : NONET_ALS_LOCKS;
    return NONET_LAST_IN_HOUSE;
}

void nonet_walk_trace(const nonet_walk *walk, const nonet_visit *visit, nonet_step *step)
{
    const nonet_link_graph *graph = walk->graph;
    if (visit->parent >= 0)
        nonet_walk_trace(walk, &walk->visits[visit->parent], step);
    nonet_link link = {.cells = graph->nodes[visit->node].cells,
                       .digit = nonet_node_digit(visit->node),
                       .holds = visit->holds,
                       .cause = cause_of(walk, visit)};
    if (link.cause == NONET_LAST_IN_HOUSE)
        link.house = graph->strong[visit->via].house;
    if (link.cause == NONET_ALS_LOCKS)
        link.set = graph->sets[graph->strong[visit->via].set];
    step->digits |= nonet_bit(link.digit);
    step->links[step->link_count++] = link;
}
