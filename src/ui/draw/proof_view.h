/* The whole proof of a chain or net, with the present line marked, and a legend. */
#ifndef NONET_UI_DRAW_PROOF_VIEW_H
#define NONET_UI_DRAW_PROOF_VIEW_H

#include "core/puzzle/step.h"
#include "ui/draw/canvas.h"

typedef struct {
    const nonet_board *board;
    const nonet_step *step; /* NULL if there is no proof to show */
    int stage;              /* from 1 */
} ui_proof;

/* Whether `area` has room for the present line and the legend. */
bool ui_proof_fits(const ui_proof *proof, ui_rect area);

/* Shows as many lines around the present one as fit. The conclusion is kept for the last stage. */
void ui_draw_proof(ui_canvas *canvas, ui_rect area, const ui_proof *proof);

void ui_write_legend(ui_prose *prose, bool unicode);

/* Adds text, with a chain's letters picked out. */
void ui_write_lettered(ui_prose *prose, const char *text, ui_style style);

#endif
