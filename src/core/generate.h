/* Making new puzzles. The same generator state gives the same puzzle on every machine. */
#ifndef NONET_GENERATE_H
#define NONET_GENERATE_H

#include "core/hint/technique.h"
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
    nonet_level level; /* with a technique, NONET_UNGRADED for any */
    nonet_symmetry symmetry;
    const nonet_technique *technique; /* that hints must come to use; or NULL */
    int attempts; /* how many puzzles to try; 0 for as many as a rare recipe needs */
} nonet_recipe;

/* A puzzle of any level that has one solution, and no given to spare within its symmetry. */
nonet_grid nonet_minimal_puzzle(nonet_shape shape, nonet_symmetry symmetry, nonet_rng *rng);

/* Writes a puzzle with one solution. Returns false if many attempts did not meet the recipe. */
bool nonet_generate(const nonet_recipe *recipe, nonet_rng *rng, nonet_grid *puzzle);

#endif
