/* How the public functions say what went wrong. */
#ifndef NONET_CORE_API_FAILURE_H
#define NONET_CORE_API_FAILURE_H

#include <stdio.h>

#include "core/nonet.h"

/* Returns false. `error` may be NULL. */
static inline bool nonet_fail(nonet_error *error, const char *message)
{
    if (error) {
        error->line = 0;
        snprintf(error->message, sizeof error->message, "%.*s", (int)sizeof error->message - 1,
                 message);
    }
    return false;
}

#endif
