/* The puzzles of a file that holds several. */
#include "game/deal.h"
#include "ui/screens/list.h"
#include "ui/screens/play.h"

static int count(const ui_model *model)
{
    return model->puzzle_count;
}

static void describe(const ui_model *model, int index, ui_item *item)
{
    const nonet_grid *puzzle = &model->puzzles[index];
    item->label = nonet_phrase_of("Puzzle %d", index + 1);
    item->detail = nonet_phrase_of("%d givens", nonet_grid_filled(puzzle));
    if (index != model->selected)
        return;
    item->has_preview = true;
    item->givens = item->grid = *puzzle;
    item->description = ui_verdict_message(puzzle).text;
    if (!item->description.text[0])
        item->description =
            nonet_phrase_of("One solution. Level: %s.", nonet_level_name(game_grade(puzzle)));
}

static ui_effects choose(ui_model *model, int index)
{
    model->request = (ui_request){.givens = model->puzzles[index]};
    return UI_DEAL_OWN;
}

static const ui_list list = {
    "Choose a puzzle", "play", count,
    describe,          choose, .when_empty = "No file of puzzles is open."};
const ui_screen ui_puzzles_menu = {UI_LIST_SCREEN(&list)};
