/* Growing an array that lives on the heap. */
#ifndef NONET_ARRAY_H
#define NONET_ARRAY_H

#include <stddef.h>

/* Returns `items`, moved if need be, with room for `needed` of them (at least one). Returns NULL
 * when memory runs out; `items` and `capacity` are then as they were. */
void *nonet_reserve(void *items, int *capacity, int needed, size_t item_size);

#endif
