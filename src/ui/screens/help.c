/* The keys in force, and what the signs on the board mean. */
#include "ui/screens/page.h"

enum {
    COLUMN_WIDTH = 40,
    KEYS_WIDTH = 13,
};

static void write_row(ui_prose *prose, int column, const char *keys, const char *meaning)
{
    ui_prose_tab(prose, column);
    ui_prose_add(prose, keys, UI_BOLD(UI_PLAIN));
    ui_prose_add(prose, " ", UI_INK(UI_PLAIN));
    if (prose->column < column + KEYS_WIDTH && prose->area.width >= COLUMN_WIDTH)
        ui_prose_tab(prose, column + KEYS_WIDTH);
    ui_prose_add(prose, meaning, UI_INK(UI_PLAIN));
}

/* Row 0 is for the digits, which have no action. */
static void write_action(const ui_model *model, ui_prose *prose, int column, int row)
{
    if (row == UI_NO_ACTION) {
        write_row(prose, column, "1-9", "Enter a digit, or a note");
        return;
    }
    const ui_binding *binding = &model->keys.of[row];
    nonet_phrase keys = ui_key_name(binding->keys[0]);
    for (int i = 1; i < GAME_MAX_KEYS && binding->keys[i] != UI_KEY_NONE; i++)
        nonet_phrase_add(&keys, " %s", ui_key_name(binding->keys[i]).text);
    write_row(prose, column, keys.text, binding->help);
}

static void write_signs(const ui_model *model, ui_prose *prose)
{
    const struct {
        const char *sample, *meaning;
        ui_style style;
    } signs[] = {
        {"5", "given", UI_BOLD(UI_PLAIN)},
        {"5", "yours", UI_INK(UI_ENTRY)},
        {"5!", "clashes", UI_INK(UI_BAD)},
        {model->unicode ? "5✗" : "5x", "wrong\nIn a hint:", UI_INK(UI_BAD)},
        {"(5)", "evidence", UI_INK(UI_LIT_PATTERN)},
        {"5", "pattern", {.ink = UI_LIT_PATTERN, .underline = true}},
        {model->unicode ? "×5" : "x5", "goes", UI_INK(UI_LIT_ELIMINATE)},
        {"=5", "belongs", UI_INK(UI_LIT_PLACE)},
    };
    ui_prose_add(prose, "\nOn the board:", UI_INK(UI_PLAIN));
    for (int i = 0; i < COUNT_OF(signs); i++) {
        ui_prose_add(prose, "  ", UI_INK(UI_PLAIN));
        ui_prose_add(prose, signs[i].sample, signs[i].style);
        ui_prose_add(prose, nonet_phrase_of(" %s", signs[i].meaning).text, UI_INK(UI_PLAIN));
    }
    ui_prose_add(prose, "  r2c7 is row 2, column 7", UI_INK(UI_QUIET));
}

static void write_help(const ui_model *model, ui_prose *prose)
{
    int columns = prose->area.width >= 2 * COLUMN_WIDTH ? 2 : 1;
    int rows = (UI_ACTION_COUNT + columns - 1) / columns;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns && row + column * rows < UI_ACTION_COUNT; column++)
            write_action(model, prose, column * COLUMN_WIDTH, row + column * rows);
        ui_prose_add(prose, "\n", UI_INK(UI_PLAIN));
    }
    write_signs(model, prose);
}

static const ui_page page = {"Help", write_help};
const ui_screen ui_help_screen = {.update = ui_page_update, .draw = ui_page_draw, .page = &page};
