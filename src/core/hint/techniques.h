/* The table of techniques that hints, levels and the generator all read. */
#ifndef NONET_CORE_HINT_TECHNIQUES_H
#define NONET_CORE_HINT_TECHNIQUES_H

#include "core/hint/engine.h"

enum {
    NONET_MAX_TECHNIQUES = 128
};

/* The techniques, easiest first. NULL past the end. */
const nonet_technique *nonet_technique_at(int index);

static inline int nonet_technique_index(const nonet_technique *technique)
{
    return (int)(technique - nonet_technique_at(0));
}

/* NULL if no technique has this id. */
const nonet_technique *nonet_technique_named(const char *id);

#endif
