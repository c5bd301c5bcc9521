#include "ui/screens/learn.h"
#include "ui/screens/list.h"

static int count(const ui_model *model)
{
    (void)model;
    int known = 0;
    while (nonet_technique_at(known))
        known++;
    return known;
}

static void describe(const ui_model *model, int index, ui_item *item)
{
    const nonet_technique *technique = nonet_technique_at(index);
    item->label =
        nonet_phrase_of("%-8s %-32s", game_level_title(technique->level).text, technique->name);
    if (model->practised[index] > 0)
        item->detail = nonet_phrase_of("%spractised, %d right", model->unicode ? "✓ " : "",
                                       model->practised[index]);
    item->description =
        nonet_phrase_of("Read the lesson, or go straight to a position that needs it.");
}

static ui_effects teach(ui_model *model, int index)
{
    return ui_open_lesson(model, nonet_technique_at(index));
}

static ui_effects practise(ui_model *model, int index)
{
    return ui_start_practice(model, nonet_technique_at(index));
}

static ui_effects open_learn(ui_model *model)
{
    (void)model;
    return UI_READ_PRACTICE;
}

static const ui_list list = {"Learn",  "practise", count,
                             describe, practise,   {UI_LESSON, "lesson", teach}};
const ui_screen ui_learn_menu = {UI_LIST_SCREEN(&list), .open = open_learn};
