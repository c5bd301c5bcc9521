/* Hints on the play screen: their keys, and what they show. */
#ifndef NONET_UI_SCREENS_HINTS_H
#define NONET_UI_SCREENS_HINTS_H

#include "ui/model.h"

ui_effects ui_hint(ui_model *model);
ui_effects ui_hint_back(ui_model *model);
ui_effects ui_apply_hint(ui_model *model);
ui_effects ui_teach(ui_model *model);
ui_effects ui_ask_why(ui_model *model);
ui_effects ui_list_steps(ui_model *model);

/* Shows the open hint, or what the last one has just removed. Returns false if there is neither. */
bool ui_show_hint(const ui_model *model, ui_scene *scene);

/* These need an open hint. */
void ui_tell_hint(const ui_model *model, ui_scene *scene);
void ui_add_hint_keys(const ui_model *model, ui_key_line *keys);

#endif
