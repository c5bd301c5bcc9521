/* The editor's menu of what to enter. It is made from the tables of rules and variants. */
#include "core/rules/rules.h"
#include "core/rules/variants.h"
#include "game/rules_text.h"
#include "ui/screens/dialog.h"
#include "ui/screens/editor/editor.h"

/* The givens' has neither. */
typedef struct {
    const nonet_rule_type *type;
    const nonet_variant *variant;
} menu_row;

static bool is_switch(menu_row row)
{
    return row.variant || (row.type && nonet_is_flag(row.type));
}

static bool has_fixed_places(const nonet_variant *variant)
{
    return variant->lay_out && !ui_paints_regions(variant->types[0]);
}

static bool is_common(const nonet_rule_type *type)
{
    return type->covers_grid || type->replaces_boxes;
}

/* What newspapers print comes first: cages, regions, and the variants that are switched on and off.
 * Returns false past the end. */
static bool row_at(int index, menu_row *row)
{
    *row = (menu_row){0};
    if (index-- == 0)
        return true;
    for (int i = 0; (row->type = nonet_rule_type_at(i)); i++) {
        if (is_common(row->type) && index-- == 0)
            return true;
    }
    for (int i = 0; (row->variant = nonet_variant_at(i)); i++) {
        if (has_fixed_places(row->variant) && index-- == 0)
            return true;
    }
    for (int switches = 0; switches < 2; switches++) {
        for (int i = 0; (row->type = nonet_rule_type_at(i)); i++) {
            if (!is_common(row->type) && nonet_is_drawn(row->type) && is_switch(*row) == switches &&
                index-- == 0)
                return true;
        }
    }
    return false;
}

/* The present game comes after the rows. */
static int count_items(const ui_model *model)
{
    (void)model;
    int count = 0;
    while (row_at(count, &(menu_row){0}))
        count++;
    return count + 1;
}

/* Makes `switched` an empty grid with the rules that the row switches on. */
static void lay_out(menu_row row, nonet_shape shape, nonet_puzzle *switched)
{
    nonet_puzzle_init(switched, &(nonet_grid){.shape = shape});
    if (row.variant)
        row.variant->lay_out(switched, NULL);
    else
        nonet_puzzle_add_rule(switched, (nonet_rule){row.type});
}

static bool has_all(const nonet_puzzle *puzzle, const nonet_rule_list *rules)
{
    for (int i = 0; i < rules->count; i++) {
        if (nonet_rules_find(&puzzle->rules, nonet_rule_at(rules, i)) < 0)
            return false;
    }
    return rules->count > 0;
}

static ui_effects flip_switch(ui_model *model, menu_row row)
{
    game_edit next = model->editor.draft.present;
    nonet_puzzle switched;
    lay_out(row, next.puzzle.givens.shape, &switched);
    const nonet_rule_list *rules = &switched.rules;
    bool was_on = has_all(&next.puzzle, rules);
    const char *error = rules->count == 0 ? "this grid has no place for that" : NULL;
    for (int i = 0; i < rules->count && !error; i++) {
        int index = nonet_rules_find(&next.puzzle.rules, nonet_rule_at(rules, i));
        if (was_on)
            nonet_puzzle_remove_rule(&next.puzzle, index);
        else if (index < 0)
            error = nonet_puzzle_add_rule(&next.puzzle, nonet_rule_at(rules, i));
    }
    if (error)
        return ui_say(model, "Not added: %s.", error);
    return ui_commit_edit(model, &next) ? ui_close(model) : 0;
}

/* Such as "for a killer", unless that variant has a row of its own. */
static nonet_phrase use_of(const nonet_rule_type *type)
{
    const nonet_variant *variant;
    for (int i = 0; (variant = nonet_variant_at(i)); i++) {
        if (variant->types[0] == type && !has_fixed_places(variant))
            return nonet_phrase_of("for a %s", variant->id);
    }
    return (nonet_phrase){""};
}

static void describe(const ui_model *model, int index, ui_item *item)
{
    menu_row row;
    if (!row_at(index, &row)) {
        *item = (ui_item){{"The present game"}, {"start from its givens and rules"}};
    } else if (row.variant) {
        *item = (ui_item){nonet_phrase_of("%s", row.variant->name),
                          .description = game_say_variant(row.variant)};
    } else if (row.type) {
        *item = (ui_item){game_capitalised(row.type->noun), use_of(row.type),
                          nonet_phrase_of("%s", row.type->sentence)};
        nonet_phrase_add(&item->label, "%s", is_switch(row) ? "" : "s");
    } else {
        *item = (ui_item){{"Givens"}, {"the digits that are printed"}};
    }
    if (!is_switch(row))
        return;
    const nonet_puzzle *puzzle = &model->editor.draft.present.puzzle;
    nonet_puzzle switched;
    lay_out(row, puzzle->givens.shape, &switched);
    item->detail = nonet_phrase_of(has_all(puzzle, &switched.rules) ? "on" : "off");
}

static ui_effects choose(ui_model *model, int index)
{
    menu_row row;
    if (!row_at(index, &row))
        return ui_replace_edited_puzzle(model, &model->game.puzzle) ? ui_close(model) : 0;
    if (is_switch(row))
        return flip_switch(model, row);
    game_edit *edit = &model->editor.draft.present;
    model->editor.tool = row.type;
    model->editor.choice = (ui_editor_choice){0};
    model->editor.moves_freely = false;
    if (row.type)
        ui_go_to_free_cell(edit, row.type, 0);
    else if (nonet_grid_filled(&edit->puzzle.givens) == 0)
        edit->cursor = 0;
    return ui_close(model);
}

static ui_effects open_menu(ui_model *model)
{
    model->editor.is_in_menu = true;
    menu_row row;
    for (model->selected = 0; row_at(model->selected, &row) && row.type != model->editor.tool;)
        model->selected++;
    return 0;
}

static const ui_list list = {.title = "What to enter",
                             .count = count_items,
                             .describe = describe,
                             .choose = choose,
                             .is_always_numbered = true};
const ui_screen ui_editor_tools_menu = {UI_LIST_SCREEN(&list), .open = open_menu,
                                        .before_exit = ui_keep_edited_puzzle};
