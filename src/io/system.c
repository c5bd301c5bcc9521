#include "io/system.h"

#include <time.h>
#include <unistd.h>

#include "core/rng.h"
#include "game/date.h"

int64_t io_clock_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

int io_today(void)
{
    time_t now = time(NULL);
    struct tm local;
    localtime_r(&now, &local);
    return game_day_of((game_date){local.tm_year + 1900, local.tm_mon + 1, local.tm_mday});
}

uint64_t io_fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    uint64_t nanoseconds = (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
    nonet_rng rng = nonet_rng_seeded(nanoseconds, (uint64_t)getpid());
    return nonet_rng_next(&rng);
}
