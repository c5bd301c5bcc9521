/* What the machine knows and the pure layers may not ask: the time, and chance. */
#ifndef IO_SYSTEM_H
#define IO_SYSTEM_H

#include <stdint.h>

/* Milliseconds on a clock that never goes back. */
int64_t io_clock_ms(void);

/* The local date, as days since 1 January 1970. */
int io_today(void);

/* A different number at each call and in each process. Not for secrets. */
uint64_t io_fresh_seed(void);

#endif
