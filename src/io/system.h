/* What the machine knows and the pure layers may not ask: the time, and chance. */
#ifndef NONET_IO_SYSTEM_H
#define NONET_IO_SYSTEM_H

#include "core/base/budget.h"

/* Milliseconds on a clock that never goes back. */
int64_t io_clock_ms(void);

/* The local date, as days since 1 January 1970. */
int io_today(void);

/* A different number at each call and in each process. Not for secrets. */
uint64_t io_fresh_seed(void);

/* A deadline on the clock of io_clock_ms. It borrows `end_ms`. */
nonet_deadline io_deadline_at(const int64_t *end_ms);

/* How many processors this process may use. */
int io_processor_count(void);

#endif
