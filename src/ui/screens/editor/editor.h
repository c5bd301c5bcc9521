/* What the editor's files share. A tool is what the keys make: givens, or one sort of rule. */
#ifndef NONET_UI_SCREENS_EDITOR_EDITOR_H
#define NONET_UI_SCREENS_EDITOR_EDITOR_H

#include "ui/screens/screens.h"

typedef struct {
    int least, most;
} ui_range;

/* How a tool is used follows from the `key_shape` of its first type: a flag is switched on and off;
 * for a list of cells, or a region, cells are chosen. */
typedef struct {
    const char *name;
    const char *summary;
    const nonet_rule_type *types[2]; /* none for the givens; two only for flags that go together */

    /* For rules that have fixed places, and so are switched like flags. */
    void (*lay_out)(nonet_shape shape, nonet_rule_list *rules);

    /* For rules whose cells are chosen. */
    const char *noun;
    const char *prompt;
    bool
        covers_grid; /* as a rule: each cell is in one, so the next starts at the first free cell */
    const char *value_name; /* NULL if they have no value */
    ui_range (*value_range)(int cell_count, int digit_count);
} ui_editor_tool;

const ui_editor_tool *ui_tool_in_use(const ui_model *model);

static inline bool ui_paints_regions(const ui_editor_tool *tool)
{
    return tool->types[0] && tool->types[0]->key_shape == NONET_AS_REGIONS;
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
int ui_count_free_cells(const game_edit *edit, const ui_editor_tool *tool);

/* Moves the cursor to the first such cell, if the tool covers the grid and there is one. */
void ui_go_to_free_cell(game_edit *edit, const ui_editor_tool *tool);

/* Such as "54 cells are not yet in a cage.", for rules that cover only part of the grid; or "". */
nonet_phrase ui_say_uncovered(const game_edit *edit);

ui_message ui_editor_verdict(const ui_model *model);
void ui_compose_editor(const ui_model *model, ui_scene *scene);

#endif
