#include "ui/screens/list.h"

static int count(const ui_model *model)
{
    return model->saved_game_count;
}

static void describe(const ui_model *model, int index, ui_item *item)
{
    const game_summary *game = &model->saved_games[index];
    item->label = game->title;
    if (!game->readable) {
        item->description = nonet_phrase_of("%s. It is left as it is.", game->detail.text);
        return;
    }
    item->detail = game->detail;
    item->has_preview = true;
    item->givens = game->givens;
    item->grid = game->grid;
}

static ui_effects choose(ui_model *model, int index)
{
    model->request.id = model->saved_games[index].id;
    return UI_OPEN_GAME;
}

static ui_effects put_away(ui_model *model, int index)
{
    model->put_away = model->request.id = model->saved_games[index].id;
    return UI_ARCHIVE_GAME | UI_LIST_GAMES;
}

static ui_effects open_games(ui_model *model)
{
    model->put_away = (game_id){""};
    return UI_LIST_GAMES;
}

static ui_effects update(ui_model *model, const ui_input *input)
{
    if (input->action != UI_UNDO || !model->put_away.text[0])
        return ui_list_update(model, input);
    model->request.id = model->put_away;
    return UI_OPEN_GAME;
}

static const ui_list list = {"Unfinished games",
                             "resume",
                             count,
                             describe,
                             choose,
                             {UI_ERASE, "put away", put_away},
                             "There is no other unfinished game."};
const ui_screen ui_saved_games_menu = {
    .update = update, .draw = ui_list_draw, .list = &list, .open = open_games};
