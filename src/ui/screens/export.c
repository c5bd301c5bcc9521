/* The game as text to take elsewhere. */
#include "core/format/formats.h"
#include "ui/screens/dialog.h"

enum {
    COPY,
    SAVE,
    WHAT,
    FORMAT,
    ITEM_COUNT
};

void ui_write_export(const ui_model *model, nonet_buffer *text)
{
    nonet_position position = model->export.position ? game_position(&model->game)
                                                     : nonet_position_of(&model->game.puzzle);
    nonet_format_input input = nonet_format_input_of(&position);
    nonet_format_at(model->export.format)->write(&input, text);
}

static void describe(const ui_model *model, int index, ui_item *item)
{
    static const char *const labels[] = {"Copy", "Save to a file", "What", "Format"};
    const nonet_format *format = nonet_format_at(model->export.format);
    const char *details[] = {"to the clipboard", "in the present folder",
                             model->export.position ? "this position" : "the puzzle", format->name};
    const char *descriptions[] = {
        "", "It gets a new name, so nothing is replaced.",
        model->export.position ? "The givens and your digits; with notes, also what you ruled out."
        : nonet_is_classic(&model->game.puzzle) ? "The givens alone."
                                                : "The givens and rules alone.",
        format->summary};
    *item = (ui_item){nonet_phrase_of("%s", labels[index]), nonet_phrase_of("%s", details[index]),
                      nonet_phrase_of("%s", descriptions[index])};
}

static bool preview(const ui_model *model, int index, nonet_puzzle *puzzle, nonet_grid *grid)
{
    (void)index;
    *puzzle = model->game.puzzle;
    *grid = model->export.position ? game_grid(&model->game) : puzzle->givens;
    return true;
}

static ui_effects skip_unfit_formats(ui_model *model)
{
    int *format = &model->export.format;
    while (!nonet_format_at(*format) ||
           nonet_format_error(nonet_format_at(*format), &model->game.puzzle))
        *format = nonet_format_at(*format) ? *format + 1 : 0;
    return 0;
}

static ui_effects choose(ui_model *model, int index)
{
    if (index == COPY || index == SAVE)
        return index == COPY ? UI_COPY_EXPORT : UI_WRITE_EXPORT;
    model->export.position ^= index == WHAT;
    model->export.format += index == FORMAT;
    return skip_unfit_formats(model);
}

static const ui_list list = {.title = "Export or copy",
                             .fixed_count = ITEM_COUNT,
                             .describe = describe,
                             .preview = preview,
                             .choose = choose};
const ui_screen ui_export_menu = {UI_LIST_SCREEN(&list), .open = skip_unfit_formats};
