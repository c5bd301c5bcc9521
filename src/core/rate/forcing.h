/* The scale's forcing chains: a contradiction, or something that all cases agree on. */
#ifndef NONET_CORE_RATE_FORCING_H
#define NONET_CORE_RATE_FORCING_H

#include "core/hint/technique.h"

/* Its steps have a number of statements, and come smallest first. With NONET_TRACED for a size
 * they also have links, in no order, that say which rules they rest on. */
extern const nonet_engine nonet_forcing;
enum {
    NONET_TRACED = 1
};

/* From NONET_WITH_PATTERNS on, a search that runs dry turns to one more kind of lemma each. */
typedef enum {
    NONET_NISHIO,
    NONET_STATIC,
    NONET_DYNAMIC,
    NONET_WITH_PATTERNS,
    NONET_WITH_CHAINS,
    NONET_WITH_STATIC,
    NONET_WITH_DYNAMIC,
} nonet_forcing_type;

#endif
