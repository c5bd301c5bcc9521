/* What the pure layers may not use: the time, chance, and messages on standard error. */
#ifndef NONET_IO_SYSTEM_H
#define NONET_IO_SYSTEM_H

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>

#include "core/base/text.h"

/* Milliseconds on a clock that never goes back. */
int64_t io_clock_ms(void);

/* The local date, as days since 1 January 1970. */
int io_today(void);

/* A different number at each call and in each process. Not for secrets. */
uint64_t io_fresh_seed(void);

/* Milliseconds until the wall clock reaches a whole minute, as it does at midnight. */
int io_ms_to_next_minute(void);

/* Microseconds since 1970. */
int64_t io_time_us(void);

/* As pthread_create, with a stack that is large enough for the core on every system. */
bool io_start_thread(pthread_t *thread, void *(*run)(void *context), void *context);

/* How many processors this process may use. */
int io_processor_count(void);

/* Writes "nonet: MESSAGE" as one line. Whatever is not printable text becomes '?', as file names
 * and arguments could otherwise send commands to the terminal. */
void io_complain(const char *format, ...) NONET_FORMAT(1);

/* Returns false, and complains, if anything written to standard output since the last call was
 * lost. */
bool io_flush_output(void);

#endif
