/* The editor's tools, and the menu that chooses among them. A new sort of rule needs only a row. */
#include "core/rules/rules.h"
#include "ui/screens/dialog.h"
#include "ui/screens/editor/editor.h"

static ui_range sums_of_different_digits(int cell_count, int digit_count)
{
    return (ui_range){nonet_house_total(cell_count),
                      nonet_house_total(digit_count) - nonet_house_total(digit_count - cell_count)};
}

/* Windows have the shape of a box, and stand one cell from the edge and from each other. */
static void lay_out_windows(nonet_shape shape, nonet_rule_list *rules)
{
    int size = nonet_shape_size(shape);
    for (int top = 1; top + shape.box_rows < size; top += shape.box_rows + 1) {
        for (int left = 1; left + shape.box_cols < size; left += shape.box_cols + 1) {
            uint16_t cells[NONET_MAX_SIZE];
            for (int i = 0; i < size; i++)
                cells[i] =
                    (uint16_t)((top + i / shape.box_cols) * size + left + i % shape.box_cols);
            nonet_rules_add(rules, (nonet_rule){&nonet_extra_region, 0, cells, size});
        }
    }
}

static const ui_editor_tool tools[] = {
    {.name = "Givens", .summary = "the digits that are printed"},
    {.name = "Cages",
     .summary = "for a killer",
     .types = {&nonet_cage},
     .noun = "cage",
     .prompt = "Walk through a cage's cells with the arrows, then type its sum.",
     .covers_grid = true,
     .value_name = "sum",
     .value_range = sums_of_different_digits},
    {.name = "Regions",
     .summary = "for a jigsaw",
     .types = {&nonet_jigsaw},
     .noun = "region",
     .prompt = "Walk through each region with the arrows, or type each cell's region number.",
     .covers_grid = true},
    {.name = "Diagonals",
     .summary = "both, for an X",
     .types = {&nonet_falling_diagonal, &nonet_rising_diagonal}},
    {.name = "Windows",
     .summary = "for a windoku",
     .types = {&nonet_extra_region},
     .lay_out = lay_out_windows},
    {.name = "Shaded areas",
     .summary = "like windows, of any shape",
     .types = {&nonet_extra_region},
     .noun = "shaded area",
     .prompt = "Press Space on a cell, walk through the others, then press Enter."},
    {.name = "Falling diagonal",
     .summary = "from the top left",
     .types = {&nonet_falling_diagonal}},
    {.name = "Rising diagonal",
     .summary = "from the bottom left",
     .types = {&nonet_rising_diagonal}},
};

enum {
    PRESENT_GAME_ITEM = COUNT_OF(tools)
};

const ui_editor_tool *ui_tool_in_use(const ui_model *model)
{
    return &tools[model->editor.tool];
}

nonet_phrase ui_say_uncovered(const game_edit *edit)
{
    for (const ui_editor_tool *tool = tools; tool < tools + COUNT_OF(tools); tool++) {
        int count = tool->covers_grid ? ui_count_free_cells(edit, tool) : 0;
        if (count > 0 && count < edit->puzzle.geometry.cell_count)
            return nonet_phrase_of("%d cell%s not yet in a %s.", count,
                                   count == 1 ? " is" : "s are", tool->noun);
    }
    return (nonet_phrase){""};
}

static bool is_switch(const ui_editor_tool *tool)
{
    return tool->lay_out || (tool->types[0] && tool->types[0]->key_shape == NONET_AS_FLAG);
}

static void list_switched_rules(const ui_editor_tool *tool, nonet_shape shape,
                                nonet_rule_list *rules)
{
    rules->count = 0;
    if (tool->lay_out)
        tool->lay_out(shape, rules);
    for (int i = 0; !tool->lay_out && i < COUNT_OF(tool->types) && tool->types[i]; i++)
        nonet_rules_add(rules, (nonet_rule){tool->types[i]});
}

/* The index of the rule that has the type and cells of `wanted`, in any order; or -1. */
static int index_of(const nonet_puzzle *puzzle, nonet_rule wanted)
{
    for (int index = 0; index < puzzle->rules.count; index++) {
        nonet_rule rule = nonet_rule_at(&puzzle->rules, index);
        bool is_same = rule.type == wanted.type && rule.count == wanted.count;
        for (int i = 0; is_same && i < wanted.count; i++)
            is_same = nonet_rule_has_cell(&rule, wanted.cells[i]);
        if (is_same)
            return index;
    }
    return -1;
}

static bool has_all(const nonet_puzzle *puzzle, const nonet_rule_list *rules)
{
    for (int i = 0; i < rules->count; i++) {
        if (index_of(puzzle, nonet_rule_at(rules, i)) < 0)
            return false;
    }
    return rules->count > 0;
}

static ui_effects flip_switch(ui_model *model, const ui_editor_tool *tool)
{
    game_edit next = model->editor.draft.present;
    nonet_rule_list rules;
    list_switched_rules(tool, next.puzzle.givens.shape, &rules);
    bool was_on = has_all(&next.puzzle, &rules);
    const char *error = rules.count == 0 ? "this grid has no place for them" : NULL;
    for (int i = 0; i < rules.count && !error; i++) {
        int index = index_of(&next.puzzle, nonet_rule_at(&rules, i));
        if (was_on)
            nonet_puzzle_remove_rule(&next.puzzle, index);
        else if (index < 0)
            error = nonet_puzzle_add_rule(&next.puzzle, nonet_rule_at(&rules, i));
    }
    if (error)
        return ui_say(model, "Not added: %s.", error);
    return ui_commit_edit(model, &next) ? ui_close(model) : 0;
}

static void describe(const ui_model *model, int index, ui_item *item)
{
    if (index == PRESENT_GAME_ITEM) {
        item->label = nonet_phrase_of("The present game");
        item->detail = nonet_phrase_of("start from its givens and rules");
        return;
    }
    const ui_editor_tool *tool = &tools[index];
    item->label = nonet_phrase_of("%s", tool->name);
    item->detail = nonet_phrase_of("%s", tool->summary);
    for (int i = 0; i < COUNT_OF(tool->types) && tool->types[i]; i++)
        nonet_phrase_add(&item->description, "%s ", tool->types[i]->sentence);
    if (!is_switch(tool))
        return;
    const nonet_puzzle *puzzle = &model->editor.draft.present.puzzle;
    nonet_rule_list rules;
    list_switched_rules(tool, puzzle->givens.shape, &rules);
    nonet_phrase_add(&item->label, ": %s", has_all(puzzle, &rules) ? "on" : "off");
}

static ui_effects choose(ui_model *model, int index)
{
    if (index == PRESENT_GAME_ITEM)
        return ui_replace_edited_puzzle(model, &model->game.puzzle) ? ui_close(model) : 0;
    if (is_switch(&tools[index]))
        return flip_switch(model, &tools[index]);
    game_edit *edit = &model->editor.draft.present;
    model->editor.tool = index;
    model->editor.choice = (ui_editor_choice){0};
    model->editor.moves_freely = false;
    if (!tools[index].types[0] && nonet_grid_filled(&edit->puzzle.givens) == 0)
        edit->cursor = 0;
    ui_go_to_free_cell(edit, &tools[index]);
    return ui_close(model);
}

static ui_effects open_menu(ui_model *model)
{
    model->editor.is_in_menu = true;
    model->selected = model->editor.tool;
    return 0;
}

static const ui_list list = {.title = "What to enter",
                             .fixed_count = PRESENT_GAME_ITEM + 1,
                             .describe = describe,
                             .choose = choose,
                             .is_always_numbered = true};
const ui_screen ui_editor_tools_menu = {UI_LIST_SCREEN(&list), .open = open_menu,
                                        .before_exit = ui_keep_edited_puzzle};
