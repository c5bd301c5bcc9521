/* What all the alternating chains of a link graph eliminate, whatever their length. One pass over
 * the links finds that, though not the chains themselves, where a search takes one for each node.
 */
#ifndef NONET_CORE_HINT_CHAINS_CLOSURE_H
#define NONET_CORE_HINT_CHAINS_CLOSURE_H

#include "core/hint/chains/link_graph.h"

typedef struct {
    nonet_set eliminated[NONET_BITBOARD_CELLS];
    nonet_nodes starts[NONET_BITBOARD_SIZE + 1]; /* of the chains that eliminate anything */
} nonet_closure;

/* Returns whether any chain eliminates anything. `weak_in_cells` is as in a chain's pattern. */
bool nonet_find_closure(nonet_closure *closure, const nonet_link_graph *graph, bool weak_in_cells);

#endif
