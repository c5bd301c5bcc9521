/* Making rules out of chosen cells. It takes few keys: the arrows choose the free cells that they
 * walk through, the last digit of a value makes the rule, and the cursor goes on to the next. */
#include <stdlib.h>
#include <string.h>

#include "ui/screens/editor/editor.h"

static bool is_free(const game_edit *edit, const nonet_rule_type *tool, int cell)
{
    return ui_paints_regions(tool) ? !edit->regions[cell]
                                   : game_find_rule(&edit->puzzle, tool, cell) < 0;
}

int ui_count_free_cells(const game_edit *edit, const nonet_rule_type *tool)
{
    int count = 0;
    for (int cell = 0; cell < edit->puzzle.geometry.cell_count; cell++)
        count += is_free(edit, tool, cell);
    return count;
}

void ui_go_to_free_cell(game_edit *edit, const nonet_rule_type *tool, int from)
{
    int count = edit->puzzle.geometry.cell_count;
    for (int i = 0; tool->covers_grid && i < count; i++) {
        if (is_free(edit, tool, (from + i) % count)) {
            edit->cursor = (from + i) % count;
            return;
        }
    }
}

static int slot_of(const ui_editor_choice *choice, int cell)
{
    for (int slot = 0; slot < choice->count; slot++) {
        if (choice->cells[slot] == cell)
            return slot;
    }
    return -1;
}

static void choose_cell(ui_editor_choice *choice, int cell)
{
    if (slot_of(choice, cell) < 0)
        choice->cells[choice->count++] = (uint16_t)cell;
}

/* Chooses the cells of a rule, which stays until the choice takes its place. */
static void pick_up(ui_editor_state *editor, int index)
{
    nonet_rule rule = nonet_rule_at(&editor->draft.present.puzzle.rules, index);
    editor->choice = (ui_editor_choice){.count = rule.count, .is_rule = true, .rule = index};
    memcpy(editor->choice.cells, rule.cells, (size_t)rule.count * sizeof *rule.cells);
}

/* The index of the tool's rule that has the cursor's cell; or -1. */
static int rule_at_cursor(const ui_model *model)
{
    const game_edit *edit = &model->editor.draft.present;
    const nonet_rule_type *tool = model->editor.tool;
    return ui_paints_regions(tool) ? -1 : game_find_rule(&edit->puzzle, tool, edit->cursor);
}

/* Adds the cursor's cell to the choice or takes it out. On a rule, it first picks that up. */
static void toggle_cell(ui_model *model, bool is_click)
{
    ui_editor_choice *choice = &model->editor.choice;
    int cursor = model->editor.draft.present.cursor;
    int rule = rule_at_cursor(model);
    int slot = slot_of(choice, cursor);
    bool turns_to_another = is_click && choice->is_rule && rule != choice->rule && slot < 0;
    if (rule >= 0 && (choice->count == 0 || turns_to_another))
        pick_up(&model->editor, rule);
    else if (slot < 0)
        choose_cell(choice, cursor);
    else
        memmove(&choice->cells[slot], &choice->cells[slot + 1],
                (size_t)(--choice->count - slot) * sizeof choice->cells[0]);
}

/* With no cell chosen, a key is for the cursor's rule or else its cell. */
static void choose_something(ui_model *model)
{
    if (model->editor.choice.count == 0)
        toggle_cell(model, false);
}

/* Undo comes back to the first of the chosen cells. A free cell before them was left on purpose,
 * so the cursor comes to it last. */
static void commit_and_go_on(ui_model *model, game_edit *next)
{
    const ui_editor_choice *choice = &model->editor.choice;
    model->editor.draft.present.cursor = choice->cells[0];
    nonet_rule made = {.cells = choice->cells, .count = choice->count};
    ui_go_to_free_cell(next, model->editor.tool, nonet_rule_first_cell(&made));
    if (ui_commit_edit(model, next))
        model->editor.choice.was_made = true;
}

/* The rule takes the place of the one picked up and, in a cover, of any that it overlaps. */
static void make_rule(ui_model *model)
{
    const nonet_rule_type *tool = model->editor.tool;
    ui_editor_choice *choice = &model->editor.choice;
    game_edit next = model->editor.draft.present;
    if (choice->is_rule)
        nonet_puzzle_remove_rule(&next.puzzle, choice->rule);
    int kept = next.puzzle.rules.count;
    for (int slot = 0; tool->covers_grid && slot < choice->count; slot++) {
        int index = game_find_rule(&next.puzzle, tool, choice->cells[slot]);
        if (index >= 0)
            nonet_puzzle_remove_rule(&next.puzzle, index);
    }
    int overlapped = kept - next.puzzle.rules.count;
    const char *error = nonet_puzzle_add_rule(
        &next.puzzle, (nonet_rule){tool, choice->value, choice->cells, choice->count});
    choice->value = 0;
    if (error) {
        ui_announce(model, UI_BAD, "Not added",
                    nonet_phrase_of("That is no %s: %s.", tool->noun, error).text);
        return;
    }
    if (overlapped > 0)
        ui_say(model, "It takes the place of %d that it overlapped. %s undoes that.", overlapped,
               ui_key_for(model, UI_UNDO).text);
    commit_and_go_on(model, &next);
}

static nonet_range range_of_choice(const ui_model *model)
{
    int digit_count = model->editor.draft.present.puzzle.geometry.digit_count;
    return model->editor.tool->value_range(model->editor.choice.count, digit_count);
}

static void finish_value(ui_model *model)
{
    ui_editor_choice *choice = &model->editor.choice;
    nonet_range range = range_of_choice(model);
    if (range.least > range.most || (choice->value >= range.least && choice->value <= range.most)) {
        make_rule(model); /* which says what is wrong with cells that can have no value */
        return;
    }
    nonet_phrase text = nonet_phrase_of(
        "The %s of %d cell%s is %d to %d, not %d.", model->editor.tool->value_name, choice->count,
        choice->count == 1 ? "" : "s", range.least, range.most, choice->value);
    ui_announce(model, UI_BAD, "Not added", text.text);
    choice->value = 0;
}

/* A value is finished once another digit would make it too large. One that is too small waits in
 * any case, or the 3 of a mistaken 23 would be taken for a value of its own. */
static void type_value(ui_model *model, int digit)
{
    ui_editor_choice *choice = &model->editor.choice;
    if (digit == 0 && choice->value == 0)
        return;
    choose_something(model);
    choice->value = 10 * choice->value + digit;
    nonet_range range = range_of_choice(model);
    if (choice->value >= range.least && 10 * choice->value > range.most)
        finish_value(model);
}

/* The lowest that no cell has; or 0. */
static int unused_region(const game_edit *edit)
{
    for (int region = 1; region <= edit->puzzle.geometry.size; region++) {
        if (game_region_size(edit, region) == 0)
            return region;
    }
    return 0;
}

static void make_region(ui_model *model)
{
    const ui_editor_choice *choice = &model->editor.choice;
    game_edit next = model->editor.draft.present;
    game_edit_paint(&next, choice->cells, choice->count, 0);
    if (!unused_region(&next)) {
        ui_say(model, "Every region is begun. Type the number of the one that these cells join.");
        return;
    }
    game_edit_paint(&next, choice->cells, choice->count, unused_region(&next));

    /* The last region is what is left. */
    int last = game_region_size(&next, 0) == next.puzzle.geometry.size ? unused_region(&next) : 0;
    for (int cell = 0; last && cell < next.puzzle.geometry.cell_count; cell++) {
        if (!next.regions[cell])
            game_edit_paint(&next, &(uint16_t){(uint16_t)cell}, 1, last);
    }
    commit_and_go_on(model, &next);
}

/* With no cell chosen it paints the cursor's, and regions can be typed row by row like givens. */
static void paint(ui_model *model, int region)
{
    const ui_editor_choice *choice = &model->editor.choice;
    game_edit next = model->editor.draft.present;
    if (choice->count > 0) {
        game_edit_paint(&next, choice->cells, choice->count, region);
        commit_and_go_on(model, &next);
        return;
    }
    game_edit_paint(&next, &(uint16_t){(uint16_t)next.cursor}, 1, region);
    next.cursor = ui_min(next.cursor + (region != 0), next.puzzle.geometry.cell_count - 1);
    ui_commit_edit(model, &next);
}

static void erase(ui_model *model)
{
    const ui_editor_choice *choice = &model->editor.choice;
    int index = choice->is_rule ? choice->rule : rule_at_cursor(model);
    game_edit next = model->editor.draft.present;
    if (index >= 0)
        nonet_puzzle_remove_rule(&next.puzzle, index);
    ui_commit_edit(model, &next);
}

static void clear_all(ui_model *model)
{
    const nonet_rule_type *tool = model->editor.tool;
    game_edit next = model->editor.draft.present;
    for (int index; (index = game_find_rule(&next.puzzle, tool, -1)) >= 0;)
        nonet_puzzle_remove_rule(&next.puzzle, index);
    if (ui_paints_regions(tool))
        memset(next.regions, 0, sizeof next.regions);
    next.cursor = 0;
    ui_commit_edit(model, &next);
}

/* Takes back a digit, or else a cell. With neither, it returns to what was last made. */
static void back_up(ui_model *model)
{
    ui_editor_choice *choice = &model->editor.choice;
    game_edit *edit = &model->editor.draft.present;
    const nonet_rule_type *tool = model->editor.tool;
    int last = game_find_rule(&edit->puzzle, tool, -1);
    if (choice->value > 0) {
        choice->value /= 10;
    } else if (choice->count > 0) {
        choice->count--;
    } else if (ui_paints_regions(tool)) {
        edit->cursor = ui_max(0, edit->cursor - !edit->regions[edit->cursor]);
        paint(model, 0);
    } else if (last >= 0) {
        pick_up(&model->editor, last);
    }
    if (choice->count > 0)
        edit->cursor = choice->cells[choice->count - 1];
}

static bool can_take(const ui_model *model, int cell)
{
    const nonet_rule_type *tool = model->editor.tool;
    return !tool->covers_grid || is_free(&model->editor.draft.present, tool, cell);
}

/* Cells that are taken are passed over, so a slip spoils nothing that is made. */
static void choose_on_the_way(ui_model *model, int from, const ui_event *event)
{
    ui_editor_choice *choice = &model->editor.choice;
    int to = model->editor.draft.present.cursor;
    if (event->extends && to != from) {
        if (event->kind == UI_EVENT_KEY)
            choose_cell(choice, from);
        choose_cell(choice, to);
    } else if (event->kind == UI_EVENT_CELL) {
        if (!event->extends)
            toggle_cell(model, true);
    } else if (!model->editor.moves_freely && can_take(model, to)) {
        if (choice->count == 0 && model->editor.tool->covers_grid && can_take(model, from))
            choose_cell(choice, from);
        if (choice->count > 0)
            choose_cell(choice, to);
    }
}

/* While cells are being chosen, the cursor does not wrap round to the far side. */
static bool move_cursor(ui_model *model, const ui_input *input)
{
    game_edit *edit = &model->editor.draft.present;
    int size = edit->puzzle.geometry.size;
    int from = edit->cursor;
    if (!ui_move_cursor(&edit->cursor, size, input))
        return false;
    int distance = abs(edit->cursor / size - from / size) + abs(edit->cursor % size - from % size);
    if (input->event.kind == UI_EVENT_CELL || distance == 1)
        choose_on_the_way(model, from, &input->event);
    else if (model->editor.choice.count > 0)
        edit->cursor = from;
    return true;
}

/* Out of habit, Enter may follow a value that needed none. That must not start the game. */
static bool accept(ui_model *model, bool was_just_made)
{
    const nonet_rule_type *tool = model->editor.tool;
    if (model->editor.choice.count == 0)
        return was_just_made && tool->covers_grid &&
               ui_count_free_cells(&model->editor.draft.present, tool) > 0;
    if (ui_paints_regions(tool))
        make_region(model);
    else if (model->editor.choice.value > 0)
        finish_value(model);
    else
        make_rule(model);
    return true;
}

static bool take_input(ui_model *model, const ui_input *input, bool was_just_made)
{
    ui_editor_state *editor = &model->editor;
    const nonet_rule_type *tool = model->editor.tool;
    int key = input->event.kind == UI_EVENT_KEY ? input->event.value : UI_KEY_NONE;
    bool drops_choice = input->action == UI_CANCEL || input->action == UI_UNDO;
    if (key == UI_KEY_BACKSPACE)
        back_up(model);
    else if (key == ' ')
        toggle_cell(model, false);
    else if (tool->value_name && (input->digit || key == '0'))
        type_value(model, input->digit);
    else if (ui_paints_regions(tool) && (input->digit || input->action == UI_ERASE))
        paint(model, input->digit);
    else if (input->action == UI_ERASE)
        erase(model);
    else if (input->action == UI_RESTART)
        clear_all(model);
    else if (input->action == UI_CHOOSE)
        editor->moves_freely = !editor->moves_freely;
    else if (drops_choice && editor->choice.count > 0)
        editor->draft.present.cursor = editor->choice.cells[editor->choice.count = 0];
    else
        return input->action == UI_ACCEPT ? accept(model, was_just_made)
                                          : move_cursor(model, input);
    return true;
}

bool ui_edit_cells(ui_model *model, const ui_input *input)
{
    ui_editor_choice *choice = &model->editor.choice;
    bool was_just_made = choice->was_made;
    int count_before = choice->count;
    choice->was_made = false;
    bool is_taken = take_input(model, input, was_just_made);
    if (ui_paints_regions(model->editor.tool) && choice->count > count_before &&
        choice->count == model->editor.draft.present.puzzle.geometry.size)
        make_region(model);
    if (choice->count == 0)
        *choice = (ui_editor_choice){.was_made = choice->was_made};
    return is_taken;
}
