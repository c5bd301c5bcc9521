/* The ways into the teaching screens: the list, a lesson, its example, and practice. */
#ifndef UI_LEARN_H
#define UI_LEARN_H

#include "ui/screen.h"

ui_effects ui_open_lesson(ui_model *model, const nonet_technique *technique);
ui_effects ui_start_practice(ui_model *model, const nonet_technique *technique);

/* Moves through a worked step for the hint key, and back. Returns whether the input was one. */
bool ui_turn_stage(ui_worked_step *worked, const ui_input *input);

/* A scene of the board with all its candidates, and the stage reached. */
void ui_compose_worked(const ui_model *model, const ui_worked_step *worked, ui_scene *scene);

#endif
