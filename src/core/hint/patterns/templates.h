/* A template is a way to place all the missing copies of one digit. */
#ifndef NONET_CORE_HINT_PATTERNS_TEMPLATES_H
#define NONET_CORE_HINT_PATTERNS_TEMPLATES_H

#include "core/puzzle/bitboards.h"

/* The digit's places that no template uses. Reasoning about that digit alone can eliminate only
 * those, and there are usually none, which spares the whole search. */
nonet_cells nonet_outside_templates(const nonet_bitboards *bits, int digit);

#endif
