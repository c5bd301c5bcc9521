/* The engines behind the technique table, and the variants that each one tells apart. */
#ifndef NONET_ENGINES_H
#define NONET_ENGINES_H

#include "core/hint/technique.h"

extern const nonet_engine nonet_full_house;
extern const nonet_engine nonet_hidden_single;
extern const nonet_engine nonet_naked_single;

extern const nonet_engine nonet_intersection;
enum {
    NONET_POINTING,
    NONET_CLAIMING,
};

extern const nonet_engine nonet_naked_subset;
extern const nonet_engine nonet_hidden_subset;
enum {
    NONET_LOCKED = 1, /* the subset clears both a line and a box */
};

#endif
