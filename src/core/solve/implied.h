/* Innies and outies. Some houses add up to a known total, and so do the rules' sums that cover most
 * of them; the few cells by which the two differ make up the difference. A solver that is given
 * these sums too needs far fewer guesses. */
#ifndef NONET_CORE_SOLVE_IMPLIED_H
#define NONET_CORE_SOLVE_IMPLIED_H

#include "core/puzzle/sum_pruning.h"

/* Cells that have only one of `candidates` are left out. The same sum may come twice. */
void nonet_each_implied_sum(const nonet_geometry *geometry, const nonet_set *candidates,
                            const nonet_sum *sums, int count, nonet_sum_taker *take, void *context);

#endif
