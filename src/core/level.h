/* A puzzle's level is that of the hardest technique it needs, never its number of givens. */
#ifndef NONET_LEVEL_H
#define NONET_LEVEL_H

#include <stdbool.h>

typedef enum {
    NONET_EASY,
    NONET_MEDIUM,
    NONET_HARD,
    NONET_EXPERT,
    NONET_MASTER,
    NONET_EXTREME,
    NONET_LEVEL_COUNT,
    NONET_UNGRADED = NONET_LEVEL_COUNT, /* the puzzle has no solution, or several */
} nonet_level;

/* "easy" and so on: the name used in options, files and output. */
const char *nonet_level_name(nonet_level level);

/* What the level adds, in a few words. */
const char *nonet_level_summary(nonet_level level);

bool nonet_level_parse(const char *name, nonet_level *level);

#endif
