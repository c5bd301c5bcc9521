#include "game/date.h"
#include "ui/screens/list.h"

/* An entry opens a screen or, having none, deals the daily puzzle. */
static const struct {
    const char *label;
    const char *detail;
    const ui_screen *screen;
} entries[] = {
    {"New game", "at a level of your choice", &ui_level_menu},
    {"Daily puzzle", "the same for everyone on", NULL},
    {"Unfinished games", "go on where you left off", &ui_saved_games_menu},
    {"Enter a puzzle", "from a newspaper or the clipboard", &ui_editor_screen},
    {"Statistics", "wins, times and your streak", &ui_statistics_screen},
    {"Settings", "theme, mistakes, notes and clock", &ui_settings_menu},
    {"Learn", "lessons and practice for every technique", &ui_learn_menu},
    {"Help", "every key and sign", &ui_help_screen},
    {"Export or copy", "this puzzle or position, in any format", &ui_export_menu},
    {"Puzzles of your file", "", &ui_puzzles_menu}, /* last, as it is there only with such a file */
};

static int count(const ui_model *model)
{
    return COUNT_OF(entries) - (model->puzzle_count > 1 ? 0 : 1);
}

static void describe(const ui_model *model, int index, ui_item *item)
{
    item->label = nonet_phrase_of("%s", entries[index].label);
    item->detail = nonet_phrase_of("%s %s", entries[index].detail,
                                   entries[index].screen ? "" : game_day_text(model->today).text);
    if (model->unsaved.text[0])
        item->description = nonet_phrase_of("This game is not saved: %s.", model->unsaved.text);
}

static ui_effects choose(ui_model *model, int index)
{
    return entries[index].screen ? ui_open(model, entries[index].screen) : UI_DEAL_DAILY;
}

static const ui_list list = {"Nonet", "choose", count, describe, choose};
const ui_screen ui_main_menu = {UI_LIST_SCREEN(&list)};
