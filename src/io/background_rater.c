#include "io/background_rater.h"

/* About three seconds: in the game a lower bound is better than half a minute of load. */
#define WORK (NONET_FULL_WORK / 10)

static bool is_cancelled(const void *rater)
{
    return ((const io_rater *)rater)->cancelled;
}

static void *rate(void *context)
{
    io_rater *rater = context;
    nonet_position position = nonet_position_of(&rater->puzzle);
    rater->rating = nonet_rate_position(
        &position, (nonet_work_counter){WORK, {is_cancelled, rater}}, NONET_NO_CEILING);
    rater->done = true;
    return NULL;
}

void io_rater_stop(io_rater *rater)
{
    if (!rater->running)
        return;
    rater->cancelled = true;
    pthread_join(rater->thread, NULL);
    *rater = (io_rater){0};
}

const nonet_explainer_rating *io_rater_ask(io_rater *rater, const nonet_puzzle *puzzle)
{
    if (!nonet_grid_equal(&puzzle->givens, &rater->puzzle.givens)) {
        io_rater_stop(rater);
        *rater = (io_rater){*puzzle};
        bool started = pthread_create(&rater->thread, NULL, rate, rater) == 0;
        rater->running = started;
        if (!started)
            rater->done = true; /* with no rating */
    }
    return rater->done ? &rater->rating : NULL;
}
