/* Hands events to the present screen, and draws it. What all screens do alike is done here. */
#ifndef NONET_UI_DISPATCH_H
#define NONET_UI_DISPATCH_H

#include "ui/model.h"

ui_effects ui_update(ui_model *model, ui_event event);

/* What the event would do on the present screen, if it is a key with an action. */
ui_action ui_action_of(const ui_model *model, ui_event event);

/* Returns false if there is no memory for the canvas. */
bool ui_draw(const ui_model *model, ui_canvas *canvas);

/* Milliseconds until the next tick is wanted, or -1. */
int ui_next_tick(const ui_model *model);

#endif
