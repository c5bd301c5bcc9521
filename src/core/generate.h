/* Making new puzzles. The same generator state gives the same puzzle on every machine. */
#ifndef NONET_GENERATE_H
#define NONET_GENERATE_H

#include "core/grid.h"
#include "core/level.h"
#include "core/rng.h"

typedef enum {
    NONET_SYMMETRY_NONE,
    NONET_SYMMETRY_ROTATIONAL, /* the givens look the same upside down */
    NONET_SYMMETRY_MIRROR,     /* left and right */
    NONET_SYMMETRY_DIAGONAL,   /* about the main diagonal */
    NONET_SYMMETRY_COUNT,
} nonet_symmetry;

const char *nonet_symmetry_name(nonet_symmetry symmetry);

typedef struct {
    nonet_shape shape;
    nonet_level level;
    nonet_symmetry symmetry;
} nonet_recipe;

/* Writes a puzzle with one solution. Returns false if many attempts did not meet the recipe. */
bool nonet_generate(const nonet_recipe *recipe, nonet_rng *rng, nonet_grid *puzzle);

#endif
