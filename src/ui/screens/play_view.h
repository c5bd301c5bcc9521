/* What the play screen shows: the board, its status, and a welcome, hint or finish. */
#ifndef NONET_UI_SCREENS_PLAY_VIEW_H
#define NONET_UI_SCREENS_PLAY_VIEW_H

#include "ui/model.h"

void ui_compose_play(const ui_model *model, ui_scene *scene);

#endif
