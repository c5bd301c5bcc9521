/* A step in words and on the board. A chain or net has one part for each link and then its
 * conclusion; any other step has one part. */
#ifndef NONET_EXPLANATION_H
#define NONET_EXPLANATION_H

#include "core/hint/technique.h"
#include "core/text/buffer.h"

/* Where to look, without giving the answer away. */
nonet_phrase nonet_nudge(const nonet_board *board, const nonet_step *step);

int nonet_part_count(const nonet_step *step);

nonet_phrase nonet_part_text(const nonet_board *board, const nonet_step *step, int part);

/* Writes the marks and houses to light for this part. */
void nonet_part_view(const nonet_board *board, const nonet_step *step, int part, nonet_step *view);

/* Adds all the parts, as one paragraph. */
void nonet_whole_text(const nonet_board *board, const nonet_step *step, nonet_buffer *out);

#endif
