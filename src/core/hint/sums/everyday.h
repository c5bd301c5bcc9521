/* The easiest steps about sums, in everyday words. */
#ifndef NONET_CORE_HINT_SUMS_EVERYDAY_H
#define NONET_CORE_HINT_SUMS_EVERYDAY_H

#include "core/hint/explanation.h"

const char *nonet_everyday_sum_name(const nonet_step *step);

/* `house` is the word for the house that the step is about, if it has one. */
nonet_phrase nonet_everyday_sum_nudge(const nonet_step *step, const char *house);
nonet_phrase nonet_everyday_sum_question(const nonet_board *board, const nonet_step *step,
                                         const char *house);
nonet_phrase nonet_everyday_sum_reason(const nonet_board *board, const nonet_step *step,
                                       const char *house);

#endif
