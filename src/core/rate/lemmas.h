/* When a supposition's simple consequences run dry, the hint engines look at the board that it has
 * left, and what they find goes into the same proof. */
#ifndef NONET_CORE_RATE_LEMMAS_H
#define NONET_CORE_RATE_LEMMAS_H

#include "core/base/budget.h"
#include "core/rate/forcing.h"
#include "core/rate/implications.h"

/* Goes on to a contradiction, or until nothing more follows. */
void nonet_follow_with_lemmas(nonet_implications *search, nonet_forcing_type type,
                              nonet_work_counter *work);

#endif
