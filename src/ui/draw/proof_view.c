#include "ui/draw/proof_view.h"

#include <ctype.h>
#include <string.h>

#include "core/hint/stages.h"

enum {
    MARGIN = 2,       /* for the mark */
    LEGEND_LINES = 4, /* with the gaps before it and before the conclusion */
};

void ui_write_lettered(ui_prose *prose, const char *text, ui_style style)
{
    while (*text) {
        bool is_letter = isupper((unsigned char)text[0]) && !isalpha((unsigned char)text[1]);
        int length = (int)strcspn(text, " ");
        length += (int)strspn(text + length, " ");
        ui_prose_add(prose, nonet_phrase_of("%.*s", length, text).text,
                     is_letter ? UI_BOLD(UI_ACCENT) : style);
        text += length;
    }
}

void ui_write_legend(ui_prose *prose, bool unicode)
{
    const struct {
        const char *sign, *meaning;
        ui_colour_role colour;
    } signs[] = {
        {"+", " then true  ", UI_LIT_PLACE},
        {"~", " then false  ", UI_LIT_SUPPOSED_FALSE},
        {unicode ? "×" : "x", " goes", UI_LIT_ELIMINATE},
    };
    for (int i = 0; i < COUNT_OF(signs); i++) {
        ui_prose_add(prose, signs[i].sign, UI_STYLE(signs[i].colour));
        ui_prose_add(prose, signs[i].meaning, UI_STYLE(UI_QUIET));
    }
}

static void write_line(ui_prose *prose, const ui_proof *proof, int stage)
{
    ui_style style = {.colour = stage > proof->stage ? UI_QUIET : UI_PLAIN,
                      .bold = stage == proof->stage};
    ui_write_lettered(prose, nonet_stage_text(proof->board, proof->step, stage, false).text, style);
    ui_prose_add(prose, "\n", style);
}

static int height_of(const ui_proof *proof, int stage, int width)
{
    ui_prose measure = {.area.width = width - MARGIN};
    write_line(&measure, proof, stage);
    return measure.line;
}

bool ui_proof_fits(const ui_proof *proof, ui_rect area)
{
    return area.width > 4 * MARGIN &&
           height_of(proof, proof->stage, area.width) + LEGEND_LINES < area.height;
}

void ui_draw_proof(ui_canvas *canvas, ui_rect area, const ui_proof *proof)
{
    int conclusion = nonet_stage_count(proof->step) - 1;
    int first = proof->stage;
    int last = proof->stage;
    int room = area.height - LEGEND_LINES - height_of(proof, first, area.width);
    while (first > 1 && height_of(proof, first - 1, area.width) <= room)
        room -= height_of(proof, --first, area.width);
    while (last + 1 < conclusion && height_of(proof, last + 1, area.width) <= room)
        room -= height_of(proof, ++last, area.width);

    ui_prose prose = {canvas, {area.x + MARGIN, area.y, area.width - MARGIN, area.height}};
    for (int stage = first; stage <= last; stage++) {
        prose.line += stage == conclusion && stage > first;
        if (stage == proof->stage)
            ui_put(canvas, area.x, area.y + prose.line, canvas->unicode ? U'▸' : '>',
                   UI_BOLD(UI_ACCENT));
        else
            ui_put(canvas, area.x, area.y + prose.line, canvas->unicode ? U'·' : '-',
                   UI_STYLE(UI_QUIET));
        write_line(&prose, proof, stage);
    }
    ui_prose_add(&prose, "\n", UI_STYLE(UI_PLAIN));
    ui_write_legend(&prose, canvas->unicode);
}
