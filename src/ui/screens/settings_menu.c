#include "ui/screens/list.h"

static int count(const ui_model *model)
{
    (void)model;
    return GAME_SETTING_COUNT;
}

static void describe(const ui_model *model, int index, ui_item *item)
{
    const game_setting *setting = &game_setting_table[index];
    const game_choice *choice = &setting->choices[model->settings.values[index]];
    item->label = nonet_phrase_of("%s", setting->label);
    item->detail = nonet_phrase_of("%s", choice->name);
    item->description = nonet_phrase_of("%s", choice->meaning);
}

static ui_effects choose(ui_model *model, int index)
{
    int *value = &model->settings.values[index];
    *value = game_setting_table[index].choices[*value + 1].name ? *value + 1 : 0;
    model->request.setting = (game_setting_id)index;
    return UI_SAVE_SETTING;
}

static const ui_list list = {"Settings", "change", count, describe, choose};
const ui_screen ui_settings_menu = {UI_LIST_SCREEN(&list)};
