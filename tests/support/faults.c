#include "support/faults.h"

#include <errno.h>
#include <stddef.h>
#include <sys/types.h>

static fault_kind armed_kind;
static int countdown = -1;

void fault_arm(fault_kind kind, int index)
{
    armed_kind = kind;
    countdown = index;
}

bool fault_disarm(void)
{
    bool came = countdown < 0;
    countdown = -1;
    return came;
}

static bool strikes(fault_kind kind)
{
    if (kind != armed_kind || countdown < 0 || countdown-- > 0)
        return false;
    errno = kind == FAULT_IN_MEMORY ? ENOMEM : EIO;
    return true;
}

// NOLINTBEGIN: the linker chooses these names.
#define WRAP(type, name, parameters, arguments, kind, failure)    \
    type __real_##name parameters;                                \
    type __wrap_##name parameters                                 \
    {                                                             \
        return strikes(kind) ? failure : __real_##name arguments; \
    }

// clang-format off
WRAP(void *, malloc, (size_t size), (size), FAULT_IN_MEMORY, NULL)
WRAP(void *, calloc, (size_t count, size_t size), (count, size), FAULT_IN_MEMORY, NULL)
WRAP(void *, realloc, (void *old, size_t size), (old, size), FAULT_IN_MEMORY, NULL)
WRAP(int, mkstemp, (char *name), (name), FAULT_IN_FILES, -1)
WRAP(ssize_t, write, (int file, const void *bytes, size_t size), (file, bytes, size), FAULT_IN_FILES, -1)
WRAP(int, fsync, (int file), (file), FAULT_IN_FILES, -1)
WRAP(int, rename, (const char *from, const char *to), (from, to), FAULT_IN_FILES, -1)
// clang-format on
// NOLINTEND
