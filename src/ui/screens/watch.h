/* The parts of the watch screen. */
#ifndef UI_WATCH_H
#define UI_WATCH_H

#include "ui/screen.h"

enum {
    UI_WATCH_SPEEDS = 7,
    UI_WATCH_STEP = 10000, /* milliseconds times speed that make one step */
};

/* Starts from the player's position or, if that has a mistake or is complete, from the givens. */
ui_effects ui_start_watching(ui_model *model, bool by_logic);

void ui_compose_watch(const ui_model *model, ui_scene *scene);

#endif
