/* Chains in words and on the board. */
#ifndef NONET_CORE_HINT_CHAINS_EXPLANATION_H
#define NONET_CORE_HINT_CHAINS_EXPLANATION_H

#include "core/puzzle/step.h"

/* Gives a step that has its links the houses to look at and, if it is told whole, its marks. */
void nonet_chain_locate(const nonet_board *board, nonet_step *step);

nonet_phrase nonet_nudge_two_links(const nonet_board *board, const nonet_step *step);
nonet_phrase nonet_nudge_w_wing(const nonet_board *board, const nonet_step *step);
nonet_phrase nonet_nudge_chain(const nonet_board *board, const nonet_step *step);
nonet_phrase nonet_nudge_branches(const nonet_board *board, const nonet_step *step);

/* A short chain as a whole. */
nonet_phrase nonet_explain_two_links(const nonet_board *board, const nonet_step *step);
nonet_phrase nonet_explain_w_wing(const nonet_board *board, const nonet_step *step);
nonet_phrase nonet_explain_wing(const nonet_board *board, const nonet_step *step);

/* A longer one, link by link. The index after the last link shows them all. */
nonet_phrase nonet_explain_link(const nonet_board *board, const nonet_step *step, int index);
void nonet_show_link(const nonet_board *board, const nonet_step *step, int index, nonet_step *view);

/* And what follows from it. */
nonet_phrase nonet_explain_ends(const nonet_board *board, const nonet_step *step);
nonet_phrase nonet_explain_loop(const nonet_board *board, const nonet_step *step);
nonet_phrase nonet_explain_branches(const nonet_board *board, const nonet_step *step);

#endif
