/* The loop: event, update, effects, draw, present. */
#include "ui/app.h"

#include <stdlib.h>

#include "io/system.h"
#include "ui/dispatch.h"
#include "ui/input/decoder.h"
#include "ui/persistence.h"
#include "ui/screens/screens.h"
#include "ui/signals.h"
#include "ui/terminal.h"

enum {
    EXIT_TROUBLE = 2,
    RATING_POLL_MS = 50,
    LONGEST_TICK_MS = 60000, /* a longer gap means that the process was stopped, not played */
};

typedef struct {
    ui_terminal terminal;
    ui_decoder decoder;
    ui_canvas canvas;
    ui_model model;
    ui_persistence persistence;
    int64_t last_tick_ms;
    int64_t last_input_ms;
    bool finished;
} app;

static void suspend(app *a)
{
    ui_terminal_leave();
    ui_signals_stop();
    ui_terminal_enter();
    a->last_tick_ms = io_clock_ms();
}

static void copy_export(app *a)
{
    nonet_buffer text = {0};
    ui_write_export(&a->model, &text);
    bool sent = !text.failed && ui_terminal_copy(text.bytes, (size_t)text.length);
    ui_say(&a->model, sent ? "Sent to the clipboard, if your terminal allows that."
                           : "This terminal has no clipboard. Save to a file instead.");
    nonet_buffer_free(&text);
}

static void perform(app *a, ui_effects effects)
{
    ui_perform_effects(&a->persistence, &a->model, effects);
    if (effects & UI_COPY_EXPORT)
        copy_export(a);
    if (effects & UI_REPAINT)
        ui_terminal_force_repaint();
    if (effects & UI_STOP)
        suspend(a);
    a->finished = a->finished || (effects & UI_EXIT);
}

static void dispatch(app *a, ui_event event)
{
    if (event.kind == UI_EVENT_CLICK) /* keys just before it may have changed the screen */
        ui_draw(&a->model, &a->canvas);
    if (!a->finished)
        perform(a, ui_update(&a->model, ui_resolve_click(&a->canvas, event)));
}

static void tick(app *a)
{
    int64_t now = io_clock_ms();
    int64_t elapsed = now - a->last_tick_ms;
    a->last_tick_ms = now;
    a->model.today = io_today();
    dispatch(a, (ui_event){.kind = UI_EVENT_TICK,
                           .value = elapsed > LONGEST_TICK_MS ? 0 : (int)elapsed});
}

static void take_input(app *a)
{
    int code;
    while (!a->finished && (code = ui_terminal_read()) != UI_NO_INPUT) {
        a->model.size = ui_terminal_size();
        a->last_input_ms = io_clock_ms();
        dispatch(a, ui_decode(&a->decoder, code));
    }
    int timeout = ui_decoder_timeout(&a->decoder);
    if (timeout >= 0 && io_clock_ms() - a->last_input_ms >= timeout)
        dispatch(a, ui_decoder_give_up(&a->decoder));
}

static void present(app *a)
{
    a->model.size = ui_terminal_size();
    if (ui_draw(&a->model, &a->canvas))
        ui_terminal_present(&a->terminal, &a->canvas,
                            (game_theme)a->model.settings.values[GAME_THEME]);
}

/* The sooner of two waits, where -1 is for ever. */
static int sooner(int first, int second)
{
    return first < 0 || second < 0 ? ui_max(first, second) : ui_min(first, second);
}

static void run(app *a)
{
    a->last_tick_ms = io_clock_ms();
    while (!a->finished) {
        bool awaits_rating = ui_update_rating(&a->persistence, &a->model);
        present(a);
        int timeout = sooner(ui_next_tick(&a->model), ui_decoder_timeout(&a->decoder));
        timeout = sooner(timeout, awaits_rating ? RATING_POLL_MS : -1);
        ui_wake wake = ui_wait(fileno(a->terminal.input), timeout);
        tick(a);
        if (wake == UI_WOKE_TO_QUIT)
            dispatch(a, (ui_event){UI_EVENT_QUIT});
        else if (wake == UI_WOKE_TO_STOP)
            perform(a, UI_SAVE_GAME | UI_STOP);
        take_input(a);
    }
}

int ui_play(const game_launch *launch)
{
    app *a = calloc(1, sizeof *a);
    nonet_phrase problem = {"out of memory"};
    ui_signals_catch();
    if (!a || !ui_terminal_open(&a->terminal, &problem)) {
        io_complain("%s", problem.text);
        free(a);
        return EXIT_TROUBLE;
    }

    a->model.size = ui_terminal_size();
    a->model.unicode = a->terminal.unicode;
    a->model.today = io_today();
    io_path state = io_state_folder();
    io_path config = io_config_folder();
    a->persistence = ui_persistence_open(&a->model, &state, &config, launch);
    run(a);

    ui_terminal_close(&a->terminal);
    clearerr(stdout); /* the terminal may be gone, which is no failure of ours */
    if (a->model.unsaved.text[0])
        io_complain("the game was not saved: %s", a->model.unsaved.text);
    ui_persistence_close(&a->persistence);
    ui_model_free(&a->model);
    ui_canvas_free(&a->canvas);
    free(a);
    ui_signals_pass_on();
    return EXIT_SUCCESS;
}
