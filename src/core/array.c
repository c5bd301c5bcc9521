#include "core/array.h"

#include <limits.h>
#include <stdlib.h>

void *nonet_reserve(void *items, int *capacity, int needed, size_t item_size)
{
    if (needed <= *capacity)
        return items;
    if (needed > INT_MAX / 2)
        return NULL;
    void *grown = realloc(items, 2 * (size_t)needed * item_size);
    if (grown)
        *capacity = 2 * needed;
    return grown;
}
