/* The one search behind every chain: breadth first, a strong link from each false node and a weak
 * link from each true one. So the first way to a node is the shortest. */
#ifndef NONET_CORE_HINT_CHAINS_WALK_H
#define NONET_CORE_HINT_CHAINS_WALK_H

#include "core/hint/chains/link_graph.h"
#include "core/puzzle/step.h"

typedef struct {
    uint16_t node;
    int16_t parent; /* or -1 */
    uint16_t via;   /* the strong link that led here, or 0 */
    uint8_t length; /* strong links so far */
    uint8_t kinds;  /* and their kinds */
    uint8_t size;   /* of the proof so far */
    bool holds;
} nonet_visit;

enum {
    NONET_MAX_VISITS = 8192
};

typedef struct {
    const nonet_link_graph *graph;
    const nonet_chain_pattern *pattern;
    nonet_visit visits[NONET_MAX_VISITS];
    int count;
    int largest; /* proof */
} nonet_walk;

/* Follows what `start` being true, or false, leads to. */
void nonet_walk_from(nonet_walk *walk, int start, bool holds);

/* Whether a chain that ends at this visit fits the pattern. */
static inline bool nonet_walk_ends_at(const nonet_walk *walk, const nonet_visit *visit)
{
    return visit->holds && visit->length >= walk->pattern->least &&
           (!walk->pattern->needed_kinds || (visit->kinds & walk->pattern->needed_kinds));
}

/* Adds the links from the start to this visit to the step. */
void nonet_walk_trace(const nonet_walk *walk, const nonet_visit *visit, nonet_step *step);

#endif
