/* The levels in words. A puzzle with no solution, or several, is ungraded too. */
#ifndef NONET_CORE_HINT_LEVEL_H
#define NONET_CORE_HINT_LEVEL_H

#include "core/hint/technique.h"
#include "core/nonet.h"

#define NONET_LEVEL_COUNT NONET_UNGRADED

/* "easy" and so on: the name used in options, files and output. */
const char *nonet_level_name(nonet_level level);

/* What the level adds, in a few words. */
const char *nonet_level_summary(nonet_level level);

bool nonet_level_parse(const char *name, nonet_level *level);

/* The level of the hardest technique on the way that hints lead, or NONET_UNGRADED if it is above
 * `limit`, or beyond the techniques for a grid larger than 9x9. */
nonet_level nonet_grade(const nonet_grid *puzzle, nonet_level limit);
nonet_level nonet_grade_position(const nonet_position *position, nonet_level limit);

/* Whether hints come to use the technique. */
bool nonet_needs_technique(const nonet_grid *puzzle, const nonet_technique *technique);

#endif
