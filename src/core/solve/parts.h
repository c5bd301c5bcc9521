/* A count cut into parts, which can be counted apart and added up. */
#ifndef NONET_CORE_SOLVE_PARTS_H
#define NONET_CORE_SOLVE_PARTS_H

#include "core/puzzle/puzzle.h"

typedef struct {
    nonet_grid grid; /* the position's, with more digits */
    int64_t copies;  /* how many solutions each of its own stands for */
} nonet_count_part;

/* Writes up to `room` parts, and returns how many. `room` is at least 1. */
int nonet_split_count(const nonet_position *position, nonet_count_part *parts, int room);

#endif
