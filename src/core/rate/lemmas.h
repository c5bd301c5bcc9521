/* When nothing more follows from a supposition, other techniques are tried on the board that it
 * leaves. Their steps, called lemmas, go into the same proof. */
#ifndef NONET_CORE_RATE_LEMMAS_H
#define NONET_CORE_RATE_LEMMAS_H

#include "core/hint/engine.h"
#include "core/rate/implications.h"

/* As the size of a forcing technique: its steps are to have links, in no order, that say which
 * constraints they rest on. */
enum {
    NONET_TRACED = 1
};

/* Goes on to a contradiction, or until nothing more follows. `outer` is the search for forcing
 * chains that made the supposition. */
void nonet_follow_with_lemmas(nonet_implications *search, const nonet_step_search *outer);

#endif
