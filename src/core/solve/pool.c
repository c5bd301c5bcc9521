#include "core/solve/pool.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

/* Stands before each block's memory. */
typedef struct nonet_block {
    alignas(max_align_t) struct nonet_block *next;
    struct nonet_block **link; /* the pointer that points here */
} block;

void *nonet_pool_malloc(void *pool, size_t size)
{
    nonet_pool *owner = pool;
    block *fresh = malloc(sizeof *fresh + size);
    if (!fresh)
        longjmp(owner->when_exhausted, 1);
    *fresh = (block){owner->blocks, &owner->blocks};
    if (fresh->next)
        fresh->next->link = &fresh->next;
    owner->blocks = fresh;
    return fresh + 1;
}

void *nonet_pool_realloc(void *pool, void *memory, size_t old_size, size_t size)
{
    void *moved = nonet_pool_malloc(pool, size);
    if (memory)
        memcpy(moved, memory, old_size < size ? old_size : size);
    nonet_pool_free(pool, memory, old_size);
    return moved;
}

void nonet_pool_free(void *pool, void *memory, size_t size)
{
    (void)pool, (void)size;
    if (!memory)
        return;
    block *old = (block *)memory - 1;
    *old->link = old->next;
    if (old->next)
        old->next->link = old->link;
    free(old);
}

void nonet_pool_free_all(nonet_pool *pool)
{
    while (pool->blocks) {
        block *next = pool->blocks->next;
        free(pool->blocks);
        pool->blocks = next;
    }
}
