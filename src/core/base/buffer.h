/* Arrays and text that grow on the heap. */
#ifndef NONET_CORE_BASE_BUFFER_H
#define NONET_CORE_BASE_BUFFER_H

#include <stddef.h>

#include "core/base/text.h"

/* Returns `items`, moved if need be, with room for `needed` of them (at least one). Returns NULL
 * when memory runs out; `items` and `capacity` are then as they were. */
void *nonet_reserve(void *items, int *capacity, int needed, size_t item_size);

/* Text of any length. Starts zeroed. Adding does nothing once memory has run out, so `failed` need
 * be tested only at the end. */
typedef struct {
    char *bytes; /* followed by a NUL; NULL until something is added */
    int length;
    int capacity;
    bool failed;
} nonet_buffer;

/* Makes the text longer and returns where the new bytes go, or NULL. */
char *nonet_buffer_extend(nonet_buffer *buffer, size_t length);

void nonet_buffer_add(nonet_buffer *buffer, const void *bytes, size_t length);
void nonet_buffer_put(nonet_buffer *buffer, const char *text);
void nonet_buffer_print(nonet_buffer *buffer, const char *format, ...) NONET_FORMAT(2);
void nonet_buffer_repeat(nonet_buffer *buffer, char byte, int count);

/* Never NULL. */
static inline const char *nonet_buffer_text(const nonet_buffer *buffer)
{
    return buffer->length > 0 ? buffer->bytes : "";
}

/* Keeps the memory for the next text. */
static inline void nonet_buffer_clear(nonet_buffer *buffer)
{
    buffer->length = 0;
    buffer->failed = false;
}

void nonet_buffer_free(nonet_buffer *buffer);

#endif
