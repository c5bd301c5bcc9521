#include "core/base/rng.h"

/* The generator is SplitMix64 (Steele, Lea and Flood): a counter passed through this mixer. */
static uint64_t mix(uint64_t value)
{
    value = (value ^ (value >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94D049BB133111EB);
    return value ^ (value >> 31);
}

nonet_rng nonet_rng_seeded(uint64_t seed, uint64_t stream)
{
    return (nonet_rng){mix(mix(seed) + stream)};
}

uint64_t nonet_rng_next(nonet_rng *rng)
{
    rng->state += UINT64_C(0x9E3779B97F4A7C15);
    return mix(rng->state);
}

int nonet_rng_below(nonet_rng *rng, int bound)
{
    return (int)(((nonet_rng_next(rng) >> 32) * (uint64_t)bound) >> 32);
}

void nonet_rng_permutation(nonet_rng *rng, int *order, int count)
{
    for (int i = 0; i < count; i++) {
        int other = nonet_rng_below(rng, i + 1);
        order[i] = i;
        order[i] = order[other];
        order[other] = i;
    }
}
