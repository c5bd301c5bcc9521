#include "io/system.h"

#include <errno.h>
#include <sched.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "core/base/rng.h"
#include "core/base/text.h"
#include "game/text.h"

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
    return game_day_of(&local);
}

uint64_t io_fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    uint64_t nanoseconds = (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
    nonet_rng rng = nonet_rng_seeded(nanoseconds, (uint64_t)getpid());
    return nonet_rng_next(&rng);
}

static bool has_passed(const void *end_ms)
{
    return io_clock_ms() > *(const int64_t *)end_ms;
}

nonet_deadline io_deadline_at(const int64_t *end_ms)
{
    return (nonet_deadline){has_passed, end_ms};
}

int io_processor_count(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return CPU_COUNT(&allowed);
#endif
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 1 ? (int)online : 1;
}

void io_complain(const char *format, ...)
{
    char message[8192];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    for (const char *next = message; *next;) {
        char *start = message + (next - message);
        if (nonet_is_printable(nonet_utf8_next(&next)))
            continue;
        while (start < next)
            *start++ = '?';
    }
    fflush(stdout); /* keeps answers and messages in order when both go to one place */
    fprintf(stderr, "nonet: %s\n", message);
}

bool io_flush_output(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    io_complain("cannot write the output: %s", strerror(errno));
    clearerr(stdout);
    return false;
}
