#include "ui/screens/list.h"

static int count(const ui_model *model)
{
    (void)model;
    return NONET_LEVEL_COUNT;
}

static void describe(const ui_model *model, int index, ui_item *item)
{
    item->label = game_level_title((nonet_level)index);
    item->detail = nonet_phrase_of("%s", nonet_level_summary((nonet_level)index));
    if (model->game.history.count == 0 || !game_is_unfinished(&model->game))
        return;
    item->note = nonet_phrase_of(
        model->unsaved.text[0] ? "The game you are playing cannot be saved, and would be lost."
                               : "The game you are playing stays in the menu, under "
                                 "Unfinished games.");
}

static ui_effects choose(ui_model *model, int index)
{
    model->request.level = (nonet_level)index;
    return UI_DEAL_GAME;
}

static ui_effects open_levels(ui_model *model)
{
    model->selected = model->game.level < NONET_LEVEL_COUNT ? (int)model->game.level : 0;
    return 0;
}

static const ui_list list = {"New game", "start", count, describe, choose};
const ui_screen ui_level_menu = {UI_LIST_SCREEN(&list), .open = open_levels};
