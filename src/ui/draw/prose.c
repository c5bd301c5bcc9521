#include "ui/draw/prose.h"

#include <string.h>

#include "core/base/text.h"

static void new_line(ui_prose *prose)
{
    prose->line++;
    prose->column = 0;
}

static int word_width(const char *text)
{
    int width = 0;
    for (; *text && *text != ' ' && *text != '\n'; width++)
        nonet_utf8_next(&text);
    return width;
}

/* Draws one character and returns the text after it. */
static const char *add_character(ui_prose *prose, const char *text, ui_style style)
{
    const char *rest = text;
    nonet_utf8_next(&rest);
    if (prose->column >= prose->area.width)
        new_line(prose);

    int row = prose->line - prose->first_line;
    if (prose->canvas && row >= 0 && row < prose->area.height) {
        char character[5] = {0};
        memcpy(character, text, (size_t)(rest - text));
        ui_print(prose->canvas, prose->area.x + prose->column, prose->area.y + row, character,
                 style);
    }
    prose->column++;
    return rest;
}

void ui_prose_add(ui_prose *prose, const char *text, ui_style style)
{
    while (*text) {
        if (*text == '\n' || *text == ' ') {
            if (*text++ == '\n')
                new_line(prose);
            else
                prose->column++;
            continue;
        }
        int width = word_width(text);
        if (prose->column > 0 && prose->column + width > prose->area.width)
            new_line(prose);
        while (width-- > 0)
            text = add_character(prose, text, style);
    }
}

void ui_prose_tab(ui_prose *prose, int column)
{
    if (prose->column > column)
        new_line(prose);
    prose->column = column;
}
