/* The levels in words. A puzzle with no solution, or several, is ungraded too. */
#ifndef NONET_LEVEL_H
#define NONET_LEVEL_H

#include "core/nonet.h"

#define NONET_LEVEL_COUNT NONET_UNGRADED

/* "easy" and so on: the name used in options, files and output. */
const char *nonet_level_name(nonet_level level);

/* What the level adds, in a few words. */
const char *nonet_level_summary(nonet_level level);

bool nonet_level_parse(const char *name, nonet_level *level);

#endif
