/* The one search behind every chain: breadth first, a strong link from each false node and a weak
 * link from each true one. So the first way to a node is the shortest. */
#ifndef NONET_CORE_HINT_CHAINS_WALK_H
#define NONET_CORE_HINT_CHAINS_WALK_H

#include "core/hint/chains/link_graph.h"
#include "core/puzzle/step.h"

/* What a chain may be made of. */
typedef struct {
    nonet_set kinds;  /* of its strong links */
    int least, most;  /* strong links; `most` is 0 for no limit */
    nonet_set second; /* the kinds of the second, if they differ */
    nonet_set needs;  /* it must have one of these, unless there are none */
    bool in_cells;    /* a weak link may join two digits of one cell */
} nonet_chain_links;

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
    const nonet_chain_links *allowed;
    nonet_visit visits[NONET_MAX_VISITS];
    int count;
    int largest; /* proof */
} nonet_walk;

/* Follows what `start` being true, or false, leads to. */
void nonet_walk_from(nonet_walk *walk, int start, bool holds);

/* Whether a chain that ends at this visit obeys the rule. */
static inline bool nonet_walk_ends_at(const nonet_walk *walk, const nonet_visit *visit)
{
    return visit->holds && visit->length >= walk->allowed->least &&
           (!walk->allowed->needs || (visit->kinds & walk->allowed->needs));
}

/* Adds the links from the start to this visit to the step. */
void nonet_walk_trace(const nonet_walk *walk, const nonet_visit *visit, nonet_step *step);

#endif
