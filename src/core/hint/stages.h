/* A step as it is shown beside a board, a stage at a time: the nudge; then the pattern without its
 * conclusion, or each line of a chain or net; then the conclusion. */
#ifndef NONET_CORE_HINT_STAGES_H
#define NONET_CORE_HINT_STAGES_H

#include "core/hint/everyday.h"

int nonet_stage_count(const nonet_step *step);

nonet_phrase nonet_stage_text(const nonet_board *board, const nonet_step *step, int stage,
                              bool is_everyday);

/* Writes the highlights and houses to show. */
void nonet_stage_view(const nonet_board *board, const nonet_step *step, int stage,
                      nonet_step *view);

/* The cell that the stage asks about, or -1. */
int nonet_asked_cell(const nonet_step *step, int stage);

#endif
