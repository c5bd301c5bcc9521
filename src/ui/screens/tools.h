/* A solver's tools on the play screen: a lit digit, chosen cells, colours and bookmarks. */
#ifndef NONET_UI_SCREENS_TOOLS_H
#define NONET_UI_SCREENS_TOOLS_H

#include "ui/model.h"

ui_effects ui_light_next_digit(ui_model *model);
ui_effects ui_light_previous_digit(ui_model *model);
ui_effects ui_ask_note_count(ui_model *model);
ui_effects ui_ask_colour(ui_model *model);
ui_effects ui_toggle_digit_first(ui_model *model);
ui_effects ui_toggle_choosing(ui_model *model);
ui_effects ui_set_bookmark(ui_model *model);
ui_effects ui_return_to_bookmark(ui_model *model);

/* Takes the key that follows a tool's question. */
ui_effects ui_answer_tool(ui_model *model, const ui_input *input);

/* Moves the cursor, choosing cells if that is asked for. Returns whether the input was a move. */
bool ui_move_and_choose(ui_model *model, const ui_input *input);

/* The chosen cells or, if there is none, the cursor's. */
game_selection ui_selection(const ui_model *model);

/* Lets go of the chosen cells or, if there is none, of every other tool. */
void ui_put_tool_away(ui_tools_state *tools);

void ui_show_tools(const ui_model *model, ui_picture *picture);

/* Adds the modes in force, such as "Notes, 3 chosen". */
void ui_describe_tools(const ui_model *model, nonet_phrase *mode);

#endif
