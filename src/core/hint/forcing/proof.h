/* A net's proof: digits forced one after another, with a supposition refuted here and there. What
 * a link rests on is not stored, since the links before it tell. */
#ifndef NONET_CORE_HINT_FORCING_PROOF_H
#define NONET_CORE_HINT_FORCING_PROOF_H

#include "core/puzzle/bitboards.h"
#include "core/puzzle/step.h"

/* An option that had to go for a link to follow, and the earlier link that removed it. */
typedef struct {
    int cell;
    int digit;
    int link;
} nonet_premise;

/* Returns how many there are: none for a supposition or a refutation. */
int nonet_premises_of(const nonet_board *board, const nonet_link *links, int index,
                      nonet_premise premises[NONET_BITBOARD_SIZE]);

/* Drops the links that the last one does not rest on, and returns how many are left. `needed` is
 * room for `count` flags. */
int nonet_trim_proof(const nonet_board *board, nonet_link *links, int count, bool *needed);

nonet_phrase nonet_nudge_net(const nonet_board *board, const nonet_step *step);
nonet_phrase nonet_explain_net_link(const nonet_board *board, const nonet_step *step, int index);
void nonet_highlight_net_link(const nonet_board *board, const nonet_step *step, int index,
                              nonet_step *view);
nonet_phrase nonet_explain_net(const nonet_board *board, const nonet_step *step);

#endif
