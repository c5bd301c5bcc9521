/* What the editor's files share. A tool is the type of rule that the keys make, or NULL for givens.
 */
#ifndef NONET_UI_SCREENS_EDITOR_EDITOR_H
#define NONET_UI_SCREENS_EDITOR_EDITOR_H

#include "ui/screens/screens.h"

static inline bool ui_paints_regions(const nonet_rule_type *tool)
{
    return tool && tool->key_shape == NONET_AS_REGIONS;
}

extern const ui_screen ui_editor_tools_menu;

/* Each of these makes a change that can be undone, and lets go of the chosen cells. It returns
 * false, and says so, without memory. */
bool ui_commit_edit(ui_model *model, const game_edit *next);
bool ui_replace_edited_puzzle(ui_model *model, const nonet_puzzle *puzzle);

/* On quitting, makes a game of the puzzle so that it is saved. */
ui_effects ui_keep_edited_puzzle(ui_model *model);

/* Takes an input for a tool whose cells are chosen. Returns false if it is not for that. */
bool ui_edit_cells(ui_model *model, const ui_input *input);

/* How many cells have none of the tool's rules or regions. */
int ui_count_free_cells(const game_edit *edit, const nonet_rule_type *tool);

/* Moves the cursor to the next such cell, counting round from `from`, if the tool covers the grid
 * and there is one. */
void ui_go_to_free_cell(game_edit *edit, const nonet_rule_type *tool, int from);

ui_message ui_editor_verdict(const ui_model *model);
void ui_compose_editor(const ui_model *model, ui_scene *scene);

#endif
