/* Linked into a copy of the program, nonet_hindered, where the environment can turn on:
 *
 *   NONET_SLOW_SOLVER=FILE   while that file exists, each search takes a minute
 *   NONET_SYNC_MS=N          each fsync takes N ms more
 *   NONET_NO_LOCKS=1         flock fails with ENOLCK, as on some network disks
 *   NONET_CLOCK_SHIFT=N      the time of day is N seconds later
 */
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "core/solve/kernels.h"

static long number_in(const char *variable)
{
    const char *value = getenv(variable);
    return value ? strtol(value, NULL, 10) : 0;
}

static bool is_solver_slow(void)
{
    const char *path = getenv("NONET_SLOW_SOLVER");
    return path && access(path, F_OK) == 0;
}

// NOLINTBEGIN: the linker chooses these names.
int64_t __real_nonet_search(const nonet_position *, const nonet_solver_options *, int64_t,
                            nonet_budget);
nonet_solve_one_function __real_nonet_solve_9x9;
int __real_fsync(int file);
int __real_flock(int file, int operation);
int __real_clock_gettime(clockid_t clock, struct timespec *now);

int64_t __wrap_nonet_search(const nonet_position *position, const nonet_solver_options *options,
                            int64_t dead_ends, nonet_budget budget)
{
    for (int ms = 0; ms < 60000 && is_solver_slow(); ms++) {
        if (nonet_is_spent(budget))
            return NONET_UNDECIDED;
        poll(NULL, 0, 1);
    }
    return __real_nonet_search(position, options, dead_ends, budget);
}

/* By giving up, it leaves the puzzle to the search. */
int64_t __wrap_nonet_solve_9x9(const uint8_t *cells, const nonet_set *removed,
                               const nonet_solver_options *options, nonet_budget budget)
{
    return is_solver_slow() ? NONET_UNDECIDED
                            : __real_nonet_solve_9x9(cells, removed, options, budget);
}

int __wrap_fsync(int file)
{
    poll(NULL, 0, (int)number_in("NONET_SYNC_MS"));
    return __real_fsync(file);
}

int __wrap_flock(int file, int operation)
{
    if (!number_in("NONET_NO_LOCKS"))
        return __real_flock(file, operation);
    errno = ENOLCK;
    return -1;
}

int __wrap_clock_gettime(clockid_t clock, struct timespec *now)
{
    int result = __real_clock_gettime(clock, now);
    if (clock == CLOCK_REALTIME)
        now->tv_sec += number_in("NONET_CLOCK_SHIFT");
    return result;
}
// NOLINTEND
