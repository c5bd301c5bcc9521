#include "game/date.h"
#include "ui/screens/list.h"

/* An entry opens a screen or, having none, deals the daily puzzle. */
static const struct {
    const char *label;
    const ui_screen *screen;
    ui_action action; /* that leads there from the board */
} entries[] = {
    {"New game", &ui_level_menu, UI_NEW_GAME},
    {"Daily puzzle", NULL},
    {"Unfinished games", &ui_saved_games_menu},
    {"Enter a puzzle", &ui_editor_screen, UI_EDIT},
    {"Statistics", &ui_statistics_screen},
    {"Settings", &ui_settings_menu},
    {"Help", &ui_help_screen, UI_HELP},
    {"Puzzles of your file", &ui_puzzles_menu}, /* last, as it is there only with such a file */
};

static int count(const ui_model *model)
{
    return COUNT_OF(entries) - (model->puzzle_count > 1 ? 0 : 1);
}

static void describe(const ui_model *model, int index, ui_item *item)
{
    item->label = nonet_phrase_of("%s", entries[index].label);
    if (!entries[index].screen)
        item->detail = game_day_text(model->today);
    else if (entries[index].action)
        item->detail = ui_key_for(model, entries[index].action);
    if (model->unsaved.text[0])
        item->note = nonet_phrase_of("This game is not saved: %s.", model->unsaved.text);
}

static ui_effects choose(ui_model *model, int index)
{
    return entries[index].screen ? ui_open(model, entries[index].screen) : UI_DEAL_DAILY;
}

static const ui_list list = {"Nonet", "choose", count, describe, choose};
const ui_screen ui_main_menu = {UI_LIST_SCREEN(&list)};
