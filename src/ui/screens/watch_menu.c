#include "ui/screens/list.h"
#include "ui/screens/play.h"
#include "ui/screens/watch.h"

static const struct {
    const char *label;
    const char *detail;
    bool by_logic;
} ways[] = {
    {"By logic", "as a person would, with each step named", true},
    {"By backtracking", "as a computer can: try a digit, retreat at a dead end", false},
};

static int count(const ui_model *model)
{
    (void)model;
    return COUNT_OF(ways);
}

static void describe(const ui_model *model, int index, ui_item *item)
{
    (void)model;
    item->label = nonet_phrase_of("%s", ways[index].label);
    item->detail = nonet_phrase_of("%s", ways[index].detail);
    item->description = nonet_phrase_of("Your board stays as it is. The game will count as aided.");
}

static ui_effects choose(ui_model *model, int index)
{
    return ui_refuses_unsolvable(model) ? 0 : ui_start_watching(model, ways[index].by_logic);
}

static const ui_list list = {"Watch it being solved", "watch", count, describe, choose};
const ui_screen ui_watch_menu = {UI_LIST_SCREEN(&list)};
