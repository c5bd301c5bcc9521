/* A net's proof: digits forced one after another, with a supposition refuted here and there. What
 * a claim rests on is not stored, since the claims before it tell. */
#ifndef NONET_CORE_HINT_FORCING_PROOF_H
#define NONET_CORE_HINT_FORCING_PROOF_H

#include "core/puzzle/step.h"

/* Drops the claims that the last one does not rest on, and returns how many are left. `needed` is
 * room for `count` flags. */
int nonet_trim_proof(const nonet_board *board, nonet_claim *claims, int count, bool *needed);

#endif
