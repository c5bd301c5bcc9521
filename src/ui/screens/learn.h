/* The teaching screens: the list of techniques, a lesson, its example, and practice. */
#ifndef NONET_UI_SCREENS_LEARN_H
#define NONET_UI_SCREENS_LEARN_H

#include "ui/screens/screens.h"

ui_effects ui_open_lesson(ui_model *model, const nonet_technique *technique);
ui_effects ui_start_practice(ui_model *model, const nonet_technique *technique);

#endif
