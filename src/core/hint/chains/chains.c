/* Alternating chains: if the first node is false the last is true, so whatever both would exclude
 * is false. Each name is a rule for the links, and a test of the shape. */
#include "core/hint/chains/explanation.h"
#include "core/hint/chains/walk.h"
#include "core/hint/engines.h"

/* What is concluded from a chain. */
typedef enum {
    SAME_DIGIT, /* from its ends, which must have the same digit */
    ANY_ENDS,
    ONE_CELL, /* from its ends, about one cell: the loop breaks there */
    LOOP,     /* its ends are weakly linked, so every weak link of it is strong too */
    SAME_DIGIT_OR_LOOP,
    ANYTHING,
} ending;

typedef struct {
    nonet_chain_links allowed;
    ending ends;
    bool (*has_shape)(const nonet_geometry *geometry, const nonet_link *links); /* may be NULL */
} chain_type;

static bool are_parallel(const nonet_geometry *geometry, const nonet_link *links)
{
    return nonet_kind_of(geometry, links[1].house) == nonet_kind_of(geometry, links[3].house);
}

static bool share(const nonet_geometry *geometry, nonet_cells cells, nonet_house_kind kind)
{
    int house = geometry->houses_of[nonet_first_cell(cells)][kind];
    bool shared = true;
    FOR_EACH_CELL (cell, cells)
        shared = shared && nonet_in_house(geometry, cell, house);
    return shared;
}

static nonet_house_kind crossing(const nonet_geometry *geometry, int line)
{
    return nonet_kind_of(geometry, line) == NONET_ROW ? NONET_COLUMN : NONET_ROW;
}

static bool is_skyscraper(const nonet_geometry *geometry, const nonet_link *links)
{
    nonet_house_kind across = crossing(geometry, links[1].house);
    return are_parallel(geometry, links) &&
           share(geometry, links[1].cells | links[2].cells, across) &&
           !share(geometry, links[0].cells | links[3].cells, across);
}

static bool is_kite(const nonet_geometry *geometry, const nonet_link *links)
{
    return !are_parallel(geometry, links) &&
           share(geometry, links[1].cells | links[2].cells, NONET_BOX) &&
           !nonet_in_house(geometry, nonet_first_cell(links[0].cells),
                           geometry->houses_of[nonet_first_cell(links[1].cells)][NONET_BOX]);
}

static bool is_empty_rectangle(const nonet_geometry *geometry, const nonet_link *links)
{
    return share(geometry, links[1].cells | links[2].cells, crossing(geometry, links[1].house)) &&
           share(geometry, links[3].cells, nonet_kind_of(geometry, links[1].house)) &&
           !nonet_in_house(geometry, nonet_first_cell(links[1].cells), links[3].house);
}

#define GROUPED                                                                             \
    {                                                                                       \
        NONET_PLAIN | NONET_GROUPS | NONET_IN_SET, 2, .needs = NONET_GROUPS | NONET_IN_SET, \
                                                      .in_cells = true                      \
    }

static const chain_type types[] = {
    [NONET_SKYSCRAPER] = {{NONET_IN_LINE, 2, 2}, SAME_DIGIT, is_skyscraper},
    [NONET_KITE] = {{NONET_IN_LINE, 2, 2}, SAME_DIGIT, is_kite},
    [NONET_TURBOT] = {{NONET_IN_HOUSE, 2, 2}, SAME_DIGIT},
    [NONET_EMPTY_RECTANGLE] = {{NONET_IN_LINE, 2, 2, NONET_IN_BOX | NONET_BOX_GROUPS},
                               SAME_DIGIT,
                               is_empty_rectangle},
    [NONET_W_WING] = {{NONET_IN_CELL, 3, 3, NONET_IN_HOUSE}, SAME_DIGIT},
    [NONET_X_CHAIN] = {{NONET_IN_HOUSE, 2}, SAME_DIGIT},
    [NONET_XY_CHAIN] = {{NONET_IN_CELL, 3}, SAME_DIGIT},
    [NONET_LOOP] = {{NONET_PLAIN, 2, .in_cells = true}, LOOP},
    [NONET_BROKEN_LOOP] = {{NONET_PLAIN, 2, .in_cells = true}, ONE_CELL},
    [NONET_AIC] = {{NONET_PLAIN, 2, .in_cells = true}, ANY_ENDS},
    [NONET_ALS_XZ] = {{NONET_ANY_SET, 2, 2}, SAME_DIGIT_OR_LOOP},
    [NONET_ALS_WING] = {{NONET_ANY_SET, 3, 3}, SAME_DIGIT},
    [NONET_ALS_CHAIN] = {{NONET_ANY_SET, 4}, SAME_DIGIT},
    [NONET_GROUPED_LOOP] = {GROUPED, LOOP},
    [NONET_GROUPED_BROKEN_LOOP] = {GROUPED, ONE_CELL},
    [NONET_GROUPED_AIC] = {GROUPED, ANY_ENDS},
    [NONET_ANY_CHAIN] = {{NONET_PLAIN | NONET_GROUPS | NONET_IN_SET, 1, .in_cells = true},
                         ANYTHING},
    [NONET_X_LOOP] = {{NONET_IN_HOUSE, 2}, LOOP},
    [NONET_XY_LOOP] = {{NONET_IN_CELL, 2}, LOOP},
};

/* Candidates, by digit. */
typedef struct {
    nonet_cells of[NONET_BITBOARD_SIZE + 1];
    nonet_cells all;
} eliminations;

static void eliminate(eliminations *eliminated, int digit, nonet_cells cells)
{
    eliminated->of[digit] |= cells;
    eliminated->all |= cells;
}

/* Adds what goes if one of two nodes is true. */
static void eliminate_between(eliminations *eliminated, const nonet_link_graph *graph, int one,
                              int other)
{
    int cell = nonet_node_cell(one);
    nonet_set digits = nonet_bit(nonet_node_digit(one)) | nonet_bit(nonet_node_digit(other));
    FOR_EACH_BIT (digit, digits | (cell < 0 ? 0 : graph->bits.board->candidates[cell]))
        eliminate(eliminated, digit,
                  nonet_excluded_by(graph, one, digit) & nonet_excluded_by(graph, other, digit));
}

/* In a loop each set lacks one of its two linking digits, and so holds all its other digits. */
static void eliminate_around(eliminations *eliminated, const nonet_walk *walk,
                             const nonet_visit *visit)
{
    const nonet_link_graph *graph = walk->graph;
    for (; visit->parent >= 0; visit = &walk->visits[visit->parent]) {
        int before = walk->visits[visit->parent].node;
        if (!visit->via)
            eliminate_between(eliminated, graph, before, visit->node);
        if (!visit->via || graph->strong[visit->via].kind != NONET_IN_SET)
            continue;
        nonet_cells set = graph->sets[graph->strong[visit->via].set];
        nonet_set linking =
            nonet_bit(nonet_node_digit(before)) | nonet_bit(nonet_node_digit(visit->node));
        FOR_EACH_BIT (digit, nonet_digits_in(graph->bits.board, set) & ~linking) {
            nonet_cells places = graph->bits.with[digit];
            eliminate(eliminated, digit, nonet_seeing_all(&graph->bits, set & places) & places);
        }
    }
}

static void report(nonet_step_search *search, const nonet_walk *walk, const nonet_visit *end,
                   const eliminations *eliminated, nonet_cells within)
{
    const nonet_geometry *geometry = &search->board->geometry;
    const chain_type *type = &types[search->technique->variant];
    nonet_step step;
    nonet_step_start(&step, search->technique, 0);
    nonet_walk_trace(walk, end, &step);
    if (type->has_shape && !type->has_shape(geometry, step.links))
        return;
    for (int digit = 1; digit <= geometry->size; digit++)
        nonet_step_highlight_cells(&step, search->board, NONET_ELIMINATE,
                                   eliminated->of[digit] & within, nonet_bit(digit));
    nonet_chain_locate(search->board, &step);
    nonet_report_step(search, &step);
}

static void try_end(nonet_step_search *search, const nonet_walk *walk, const nonet_visit *end)
{
    const nonet_link_graph *graph = walk->graph;
    ending ends = types[search->technique->variant].ends;
    int start = walk->visits[0].node;
    int digit = nonet_node_digit(start);
    const nonet_node *first = &graph->nodes[start];
    const nonet_node *last = &graph->nodes[end->node];
    bool closes = nonet_within(first->cells, nonet_excluded_by(graph, end->node, digit));
    if (ends == LOOP && !closes)
        return;
    if (digit == nonet_node_digit(end->node)
            ? !closes && start != end->node && !nonet_any(first->sight & last->sight)
            : !walk->allowed->in_cells || !nonet_any((first->sight & last->cells) |
                                                     (first->cells & (last->sight | last->cells))))
        return;
    if (start == end->node && !walk->allowed->in_cells)
        return;

    eliminations eliminated = {0};
    eliminate_between(&eliminated, graph, start, end->node);
    if (closes && (ends == LOOP || ends >= SAME_DIGIT_OR_LOOP))
        eliminate_around(&eliminated, walk, end);
    if (ends == ONE_CELL) {
        FOR_EACH_CELL (cell, start == end->node ? eliminated.all & first->cells : eliminated.all)
            report(search, walk, end, &eliminated, nonet_cell(cell));
    } else if (nonet_any(eliminated.all) && (start != end->node || ends == ANYTHING)) {
        report(search, walk, end, &eliminated, eliminated.all);
    }
}

static void find_chains(nonet_step_search *search)
{
    const nonet_chain_links *allowed = &types[search->technique->variant].allowed;
    nonet_link_graph graph;
    if (search->largest_proof < 2 * allowed->least ||
        !nonet_link_graph_init(&graph, search->board, allowed->kinds | allowed->second))
        return;
    nonet_walk walk;
    walk.graph = &graph;
    walk.allowed = allowed;
    for (int start = 0; start < NONET_MAX_NODES && !search->done; start++) {
        if (!graph.first_strong[start])
            continue;
        walk.largest = search->largest_proof;
        nonet_walk_from(&walk, start, false);
        for (int i = 0; i < walk.count; i++) {
            if (nonet_walk_ends_at(&walk, &walk.visits[i]) &&
                walk.visits[i].size <= search->largest_proof)
                try_end(search, &walk, &walk.visits[i]);
        }
    }
}

static nonet_phrase conclude(const nonet_board *board, const nonet_step *step)
{
    ending ends = types[step->technique->variant].ends;
    const nonet_link *first = &step->links[0];
    const nonet_link *last = &step->links[step->link_count - 1];
    bool closes = ends == SAME_DIGIT_OR_LOOP && !nonet_any(first->cells & last->cells);
    FOR_EACH_CELL (cell, first->cells) {
        FOR_EACH_CELL (other, last->cells)
            closes = closes && nonet_sees(&board->geometry, cell, other);
    }
    return ends == LOOP || closes ? nonet_explain_loop(board, step)
                                  : nonet_explain_ends(board, step);
}

const nonet_engine nonet_two_links = {find_chains, nonet_nudge_two_links, nonet_explain_two_links};
const nonet_engine nonet_w_wing = {find_chains, nonet_nudge_w_wing, nonet_explain_w_wing};
const nonet_engine nonet_chain = {find_chains, nonet_nudge_chain, conclude, nonet_explain_link,
                                  nonet_show_link};
