#include "core/generate/generate.h"
#include "game/deal.h"
#include "ui/screens/list.h"

/* The levels, and then the size. */
static int count(const ui_model *model)
{
    (void)model;
    return NONET_LEVEL_COUNT + 1;
}

/* On a small board the levels above medium are too rare to wait for. */
static bool is_offered(nonet_shape shape, nonet_level level)
{
    return level <= nonet_top_level(shape) &&
           (level <= NONET_MEDIUM || nonet_shape_size(shape) >= 9);
}

static void describe(const ui_model *model, int index, ui_item *item)
{
    nonet_level level = (nonet_level)index;
    int size = nonet_shape_size(model->request.shape);
    if (level == NONET_LEVEL_COUNT) {
        item->label = nonet_phrase_of("Size: %dx%d", size, size);
        item->detail = nonet_phrase_of("%s and %s change it", ui_key_for(model, UI_LEFT).text,
                                       ui_key_for(model, UI_RIGHT).text);
        return;
    }
    item->label = game_level_title(level);
    item->detail = is_offered(model->request.shape, level)
                       ? nonet_phrase_of("%s", nonet_level_summary(level))
                       : nonet_phrase_of("-");
    if (model->game.history.count == 0 || !game_is_unfinished(&model->game))
        return;
    item->description = nonet_phrase_of(
        model->unsaved.text[0]
            ? "The game you are playing cannot be saved, and would be lost."
            : "The game you are playing stays in the menu, under Unfinished games.");
}

static ui_effects change_size(ui_model *model, int direction)
{
    model->request.shape = game_next_shape(model->request.shape, direction);
    return 0;
}

static ui_effects choose(ui_model *model, int index)
{
    nonet_level level = model->request.level = (nonet_level)index;
    if (level == NONET_LEVEL_COUNT)
        return change_size(model, 1);
    return is_offered(model->request.shape, level)
               ? UI_DEAL_GAME
               : ui_say(model, "This size has no %s games.", nonet_level_name(level));
}

static ui_effects update(ui_model *model, const ui_input *input)
{
    int direction = (input->action == UI_RIGHT) - (input->action == UI_LEFT);
    return direction ? change_size(model, direction) : ui_list_update(model, input);
}

static ui_effects open_levels(ui_model *model)
{
    nonet_shape shape = model->request.shape =
        game_next_shape(game_next_shape(model->game.givens.shape, 1), -1);
    model->selected = is_offered(shape, model->game.level) ? (int)model->game.level : 0;
    return 0;
}

static const ui_list list = {"New game", "choose", count, describe, choose};
const ui_screen ui_level_menu = {
    .update = update, .draw = ui_list_draw, .list = &list, .open = open_levels};
