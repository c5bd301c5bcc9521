/* Seeded random numbers that are the same on every machine, which rand() does not promise. */
#ifndef NONET_CORE_BASE_RNG_H
#define NONET_CORE_BASE_RNG_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} nonet_rng;

/* Each `stream` of a seed is a sequence of its own, so work can be split without changing it. */
nonet_rng nonet_rng_seeded(uint64_t seed, uint64_t stream);

uint64_t nonet_rng_next(nonet_rng *rng);

/* From 0 to `bound` - 1. */
int nonet_rng_below(nonet_rng *rng, int bound);

/* Writes 0 to `count` - 1 to `order`, shuffled. */
void nonet_rng_permutation(nonet_rng *rng, int *order, int count);

#endif
