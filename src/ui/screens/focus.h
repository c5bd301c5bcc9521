/* Showing only one digit of a board, in play and in practice. */
#ifndef NONET_UI_SCREENS_FOCUS_H
#define NONET_UI_SCREENS_FOCUS_H

#include "ui/model.h"

ui_effects ui_ask_focus(ui_model *model, ui_focus *focus);

/* Takes the key that answers the question, and after that any digit but the one shown. Returns
 * whether it took the input. */
bool ui_update_focus(ui_model *model, ui_focus *focus, const ui_input *input);

void ui_show_focus(int digit, ui_picture *picture);

#endif
