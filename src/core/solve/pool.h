/* Memory for a library that cannot cope with running out: every block can be freed at once. */
#ifndef NONET_CORE_SOLVE_POOL_H
#define NONET_CORE_SOLVE_POOL_H

#include <setjmp.h>
#include <stddef.h>

/* Starts zeroed; then set `when_exhausted`. */
typedef struct {
    struct nonet_block *blocks;
    jmp_buf when_exhausted;
} nonet_pool;

/* As malloc, realloc and free, in the form that PicoSAT asks for. None of them returns NULL. */
void *nonet_pool_malloc(void *pool, size_t size);
void *nonet_pool_realloc(void *pool, void *memory, size_t old_size, size_t size);
void nonet_pool_free(void *pool, void *memory, size_t size);

void nonet_pool_free_all(nonet_pool *pool);

#endif
