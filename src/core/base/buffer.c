#include "core/base/buffer.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

char *nonet_buffer_extend(nonet_buffer *buffer, size_t length)
{
    char *bytes =
        buffer->failed || length > INT_MAX / 4
            ? NULL
            : nonet_reserve(buffer->bytes, &buffer->capacity, buffer->length + (int)length + 1, 1);
    buffer->failed = !bytes;
    if (!bytes)
        return NULL;
    buffer->bytes = bytes;
    buffer->length += (int)length;
    bytes[buffer->length] = '\0';
    return bytes + buffer->length - length;
}

void nonet_buffer_add(nonet_buffer *buffer, const void *bytes, size_t length)
{
    char *room = nonet_buffer_extend(buffer, length);
    if (room)
        memcpy(room, bytes, length);
}

void nonet_buffer_put(nonet_buffer *buffer, const char *text)
{
    nonet_buffer_add(buffer, text, strlen(text));
}

void nonet_buffer_print(nonet_buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *room = nonet_buffer_extend(buffer, length);
    if (!room)
        return;
    va_start(arguments, format);
    vsnprintf(room, length + 1, format, arguments);
    va_end(arguments);
}

void nonet_buffer_repeat(nonet_buffer *buffer, char byte, int count)
{
    char *room = count > 0 ? nonet_buffer_extend(buffer, (size_t)count) : NULL;
    if (room)
        memset(room, byte, (size_t)count);
}

void nonet_buffer_free(nonet_buffer *buffer)
{
    free(buffer->bytes);
    *buffer = (nonet_buffer){0};
}
