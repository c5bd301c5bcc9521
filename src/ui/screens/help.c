/* The keys in force, and what the signs on the board mean. */
#include "ui/screens/dialog.h"

enum {
    COLUMN_WIDTH = 40,
    KEYS_WIDTH = 13,
};

static void write_row(ui_prose *prose, int column, const char *keys, const char *meaning)
{
    ui_prose_tab(prose, column);
    ui_prose_add(prose, keys, UI_BOLD(UI_PLAIN));
    ui_prose_add(prose, " ", UI_STYLE(UI_PLAIN));
    if (prose->column < column + KEYS_WIDTH && prose->area.width >= COLUMN_WIDTH)
        ui_prose_tab(prose, column + KEYS_WIDTH);
    ui_prose_add(prose, meaning, UI_STYLE(UI_PLAIN));
}

/* The four directions share a row: each one's first key, then each one's second, and so on. */
static void write_directions(const ui_model *model, ui_prose *prose)
{
    nonet_phrase keys = {""};
    for (int i = 0; i < GAME_MAX_KEYS; i++) {
        for (ui_action action = UI_UP; action <= UI_RIGHT; action++) {
            int key = ui_binding_for_action(&model->keys, action)->keys[i];
            if (key != UI_KEY_NONE)
                nonet_phrase_add(&keys, "%s ", ui_key_name(key).text);
        }
    }
    write_row(prose, 0, keys.text, "Move");
}

static void write_signs(const ui_model *model, ui_prose *prose)
{
    const struct {
        const char *sample, *meaning;
        ui_style style;
    } signs[] = {
        {"5", "given", UI_BOLD(UI_PLAIN)},
        {"5", "yours", UI_STYLE(UI_ENTRY)},
        {"5!", "clashes", UI_STYLE(UI_BAD)},
        {model->unicode ? "5✗" : "5x", "wrong", UI_STYLE(UI_BAD)},
        {"r2c7", "row 2, column 7\nIn a hint:   ", UI_BOLD(UI_PLAIN)},
        {"(5)", "evidence", UI_STYLE(UI_LIT_PATTERN)},
        {"5", "pattern", {.colour = UI_LIT_PATTERN, .underline = true}},
        {model->unicode ? "×5" : "x5", "goes", UI_STYLE(UI_LIT_ELIMINATE)},
        {"=5", "belongs", UI_STYLE(UI_LIT_PLACE)},
        {"^5", "fin\nIn a chain:  ", UI_STYLE(UI_LIT_FIN)},
        {"+5", "supposed true", UI_STYLE(UI_LIT_PLACE)},
        {"~5", "supposed false, or ruled out earlier", UI_STYLE(UI_LIT_SUPPOSED_FALSE)},
    };
    ui_prose_add(prose, "\n\nOn the board:", UI_STYLE(UI_PLAIN));
    for (int i = 0; i < COUNT_OF(signs); i++) {
        ui_prose_add(prose, "  ", UI_STYLE(UI_PLAIN));
        ui_prose_add(prose, signs[i].sample, signs[i].style);
        ui_prose_add(prose, nonet_phrase_of(" %s", signs[i].meaning).text, UI_STYLE(UI_PLAIN));
    }
}

/* The bindings from `first` up to `end`, down one column and then the next. */
static void write_bindings(const ui_model *model, ui_prose *prose, int first, int end, int columns)
{
    int rows = (end - first + columns - 1) / columns;
    for (int row = 0; row < rows; row++) {
        for (int i = first + row; i < end; i += rows)
            write_row(prose, (i - first) / rows * COLUMN_WIDTH,
                      ui_keys_text(&model->keys.bindings[i]).text, model->keys.bindings[i].help);
    }
}

static void write_help(const ui_model *model, ui_prose *prose)
{
    int columns = prose->area.width >= 2 * COLUMN_WIDTH ? 2 : 1;
    write_directions(model, prose);
    write_row(
        prose, (columns - 1) * COLUMN_WIDTH,
        nonet_phrase_of(ui_has_letter_digits(model->game.puzzle.givens.shape) ? "1-9 a-%c" : "1-%c",
                        ui_digit_key(model->game.puzzle.geometry.size))
            .text,
        "Enter a digit, or a note");

    int first_tool = 0;
    while (!model->keys.bindings[first_tool].is_tool)
        first_tool++;
    write_bindings(model, prose, 4, first_tool, columns); /* after the directions */
    write_signs(model, prose);

    ui_prose_add(prose, "\n\nTools for hard puzzles", UI_BOLD(UI_ACCENT));
    write_bindings(model, prose, first_tool, model->keys.count, columns);
    write_row(prose, 0, "Shift-arrows", "Choose cells; so does a drag");
    write_row(prose, 0, "Alt-digit", "A note in any mode; so is a right click");
}

static const ui_page page = {"Help", write_help};
const ui_screen ui_help_screen = {.update = ui_page_update, .draw = ui_page_draw, .page = &page};
