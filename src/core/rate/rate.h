/* Rating a puzzle: solve it with the scale's first technique that applies each time, and take the
 * rating of the hardest step. */
#ifndef NONET_CORE_RATE_RATE_H
#define NONET_CORE_RATE_RATE_H

#include "core/base/budget.h"
#include "core/puzzle/puzzle.h"

/* About half a minute, where a unit is the work of following one statement. */
#define NONET_FULL_WORK INT64_C(9000000000)

typedef struct {
    int tenths;          /* 0 if there is no rating: the grid is full, or no classic 9x9 */
    bool is_lower_bound; /* it was not followed to the end */
    const char *hardest; /* the id of the technique; NULL if there is no rating */
    bool out_of_memory;
} nonet_explainer_rating;

enum {
    NONET_NO_CEILING = 999
};

/* The position must have exactly one solution. The result is a lower bound if the work or the
 * budget runs out, or as soon as it is known to be above `ceiling`. */
nonet_explainer_rating nonet_rate_position(const nonet_position *position, int64_t work,
                                           int ceiling, nonet_budget budget);

/* "7.2", "10.5+" or "-". */
nonet_phrase nonet_rating_text(nonet_explainer_rating rating);

#endif
