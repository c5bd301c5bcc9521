/* Rates one puzzle at a time on a thread of its own, so that nothing has to wait for it. */
#ifndef NONET_IO_BACKGROUND_RATER_H
#define NONET_IO_BACKGROUND_RATER_H

#include <pthread.h>
#include <stdatomic.h>

#include "core/rate/rate.h"

/* Starts zeroed. */
typedef struct {
    nonet_puzzle puzzle;
    nonet_explainer_rating rating;
    pthread_t thread;
    bool running;
    atomic_bool done, cancelled;
} io_rater;

/* Returns the rating once it is known, else NULL: ask again. Asking about another puzzle drops the
 * work on the last. The puzzle must be classic, and have one solution. */
const nonet_explainer_rating *io_rater_ask(io_rater *rater, const nonet_puzzle *puzzle);

/* Drops any unfinished work. */
void io_rater_stop(io_rater *rater);

#endif
