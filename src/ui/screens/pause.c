/* The clock stops, so the board is hidden. */
#include "game/date.h"
#include "ui/screen.h"

static ui_effects update(ui_model *model, const ui_input *input)
{
    (void)input;
    return ui_close(model);
}

static void draw(const ui_model *model, ui_canvas *canvas)
{
    int middle = canvas->size.rows / 2;
    nonet_phrase status = game_title(&model->game);
    if (model->settings.values[GAME_CLOCK] == GAME_ON)
        nonet_phrase_add(&status, "  %s", game_duration_text(model->game.clock_ms).text);
    ui_print_centred(canvas, middle - 2, "Paused", UI_BOLD(UI_ACCENT));
    ui_print_centred(canvas, middle - 1, status.text, UI_STYLE(UI_PLAIN));
    ui_print_centred(canvas, middle + 1, "Press any key to go on", UI_STYLE(UI_QUIET));
    ui_set_target(canvas, (ui_rect){0, 0, canvas->size.cols, canvas->size.rows},
                  (ui_target){UI_EVENT_KEY, UI_KEY_ESCAPE});
}

static ui_effects open_pause(ui_model *model)
{
    (void)model;
    return UI_SAVE_GAME;
}

const ui_screen ui_pause_screen = {.update = update, .draw = draw, .open = open_pause};
