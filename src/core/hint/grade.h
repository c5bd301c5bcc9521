/* How hard a puzzle is. Each puzzle here must have exactly one solution. */
#ifndef NONET_GRADE_H
#define NONET_GRADE_H

#include "core/hint/technique.h"

/* The level of the hardest technique on the way that hints lead, or NONET_UNGRADED if it is above
 * `limit`, or beyond the techniques for a grid larger than 9x9. */
nonet_level nonet_grade(const nonet_grid *puzzle, nonet_level limit);
nonet_level nonet_grade_position(const nonet_position *position, nonet_level limit);

/* Whether hints come to use the technique. */
bool nonet_needs(const nonet_grid *puzzle, const nonet_technique *technique);

#endif
