#include "ui/screens/play.h"

#include "game/moves.h"

enum {
    FRAME_MS = 40,
    CLOCK_SAVE_MS = 10000, /* at most this much of the clock is lost if the program is killed */
};

ui_effects ui_after_move(ui_model *model, game_status status)
{
    if (status == GAME_NO_MEMORY)
        return ui_announce(model, UI_BAD, "Out of memory", "The move was not made.");
    if (status == GAME_UNCHANGED)
        return 0;

    game_state *game = &model->game;
    model->play.hint.kind = GAME_NO_HINT;
    model->play.celebration_ms = 0;
    if (game_is_complete(game)) {
        model->play.focus = 0;
        model->message = (ui_message){0};
        if (!game_shows_solution(game))
            model->play.celebration_ms = UI_CELEBRATION_MS;
    }
    bool settled = game_set_result(game, model->today);
    return UI_SAVE_GAME | (settled || game->history.count == 1 ? UI_RECORD_GAME : 0);
}

void ui_want_notes(ui_model *model)
{
    if (!model->game.view.notes_wanted && model->layout == UI_CLASSIC)
        model->layout = UI_BEST_LAYOUT;
    model->game.view.notes_wanted = true;
}

static ui_effects refuse_given(ui_model *model)
{
    return ui_say(model, "That digit is a given: it cannot be changed.");
}

static ui_effects write_digit(ui_model *model, int digit)
{
    game_state *game = &model->game;
    int cell = game->view.cursor;
    if (game_is_given(game, cell))
        return refuse_given(model);
    if (game->view.note_mode && game_digit(game, cell))
        return ui_say(model, "Notes go in empty cells. %s switches to entering digits.",
                      ui_key_for(model, UI_NOTES).text);

    if (digit != model->play.focus)
        model->play.focus = 0; /* or the digit would be written unseen */
    if (game->view.note_mode)
        return ui_after_move(model, game_toggle_note(game, cell, digit));
    if (model->settings.values[GAME_MISTAKES] == GAME_SHOW_AT_ONCE)
        game->aided = true;
    return ui_after_move(model, game_enter(game, cell, digit, ui_cleans_notes(model)));
}

static ui_effects erase(ui_model *model)
{
    if (game_is_given(&model->game, model->game.view.cursor))
        return refuse_given(model);
    return ui_after_move(model, game_erase(&model->game, model->game.view.cursor));
}

static ui_effects jump_to_empty(ui_model *model, int direction)
{
    game_state *game = &model->game;
    int count = game->geometry.cell_count;
    for (int distance = 1; distance < count; distance++) {
        int cell = (game->view.cursor + direction * distance + count) % count;
        if (!game_digit(game, cell)) {
            game->view.cursor = cell;
            break;
        }
    }
    return 0;
}

static ui_effects next_empty(ui_model *model)
{
    return jump_to_empty(model, 1);
}

static ui_effects previous_empty(ui_model *model)
{
    return jump_to_empty(model, -1);
}

static ui_effects toggle_note_mode(ui_model *model)
{
    model->game.view.note_mode = !model->game.view.note_mode;
    ui_want_notes(model);
    return 0;
}

static ui_effects fill_notes(ui_model *model)
{
    ui_want_notes(model);
    return ui_after_move(model, game_fill_notes(&model->game));
}

static ui_effects clear_notes(ui_model *model)
{
    return ui_after_move(model, game_clear_notes(&model->game));
}

static ui_effects ask_focus(ui_model *model)
{
    model->play.asking_focus = true;
    return ui_say(model, "Show which digit? Any other key shows them all.");
}

static ui_effects after_history(ui_model *model, const game_move *move, const char *direction)
{
    if (!move)
        return ui_say(model, "There is nothing to %s.", direction);
    if (move->cell >= 0)
        model->game.view.cursor = move->cell;
    return ui_after_move(model, GAME_MOVED);
}

static ui_effects undo(ui_model *model)
{
    return after_history(model, game_history_undo(&model->game.history, model->game.cells), "undo");
}

static ui_effects redo(ui_model *model)
{
    return after_history(model, game_history_redo(&model->game.history, model->game.cells), "redo");
}

static ui_effects restart(ui_model *model)
{
    game_status status = game_restart(&model->game);
    if (status == GAME_MOVED)
        ui_say(model, "Restarted. Press %s to get your work back.",
               ui_key_for(model, UI_UNDO).text);
    return ui_after_move(model, status);
}

static ui_effects next_layout(ui_model *model)
{
    nonet_shape shape = model->game.givens.shape;
    ui_layout layout;
    if (!ui_layout_choose(model->layout, model->game.view.notes_wanted, shape, model->size,
                          &layout))
        return 0;
    ui_layout_kind kind = layout.kind;
    do
        kind = kind % (UI_LAYOUT_COUNT - 1) + 1;
    while (!ui_layout_try(kind, shape, model->size, &layout));
    model->layout = kind;
    return ui_say(model, "Layout: %s.", ui_layout_name(kind));
}

static ui_effects cancel(ui_model *model)
{
    model->play.hint.kind = GAME_NO_HINT;
    model->play.focus = 0;
    return 0;
}

/* An action either runs a function or opens a screen. */
static const struct {
    ui_effects (*run)(ui_model *model);
    const ui_screen *screen;
    bool needs_open_board; /* a stray key must not spoil a finished one */
} actions[UI_ACTION_COUNT] = {
    [UI_NEXT_EMPTY] = {next_empty},
    [UI_PREVIOUS_EMPTY] = {previous_empty},
    [UI_ERASE] = {erase, .needs_open_board = true},
    [UI_NOTES] = {toggle_note_mode, .needs_open_board = true},
    [UI_FILL_NOTES] = {fill_notes, .needs_open_board = true},
    [UI_CLEAR_NOTES] = {clear_notes, .needs_open_board = true},
    [UI_FOCUS] = {ask_focus},
    [UI_UNDO] = {undo},
    [UI_REDO] = {redo},
    [UI_HINT] = {ui_hint, .needs_open_board = true},
    [UI_ACCEPT] = {ui_apply_hint, .needs_open_board = true},
    [UI_LESS] = {ui_hint_back},
    [UI_LESSON] = {ui_teach},
    [UI_CHECK] = {ui_check, .needs_open_board = true},
    [UI_GO_BACK] = {ui_go_back, .needs_open_board = true},
    [UI_SOLVE] = {ui_solve, .needs_open_board = true},
    [UI_RESTART] = {restart},
    [UI_LAYOUT] = {next_layout},
    [UI_CANCEL] = {cancel},
    [UI_WATCH] = {.screen = &ui_watch_menu},
    [UI_NEW_GAME] = {.screen = &ui_level_menu},
    [UI_EDIT] = {.screen = &ui_editor_screen},
    [UI_EXPORT] = {.screen = &ui_export_menu},
    [UI_MENU] = {.screen = &ui_main_menu},
    [UI_PAUSE] = {.screen = &ui_pause_screen},
    [UI_HELP] = {.screen = &ui_help_screen},
};

/* Other games disagree about these letters, so a habit from one of them must do no harm here. */
static ui_effects redirect(ui_model *model, int key)
{
    static const struct {
        int key;
        ui_action first, second;
        const char *first_does, *second_does;
    } habits[] = {
        {'r', UI_REDO, UI_RESTART, "redoes a move", "restarts the puzzle"},
        {'n', UI_NOTES, UI_NEW_GAME, "switches notes on", "starts a new game"},
        {'s', UI_SOLVE, UI_QUIT, "solves the puzzle", "quits; every move is saved"},
        {'v', UI_CHECK, UI_WATCH, "checks your work", "lets you watch the solver"},
    };
    for (int i = 0; i < COUNT_OF(habits); i++) {
        if (habits[i].key == key)
            ui_say(model, "Here %s %s, and %s %s.", ui_key_for(model, habits[i].first).text,
                   habits[i].first_does, ui_key_for(model, habits[i].second).text,
                   habits[i].second_does);
    }
    return 0;
}

static ui_effects update(ui_model *model, const ui_input *input)
{
    game_state *game = &model->game;
    model->play.view_unsaved = true;
    if (model->play.asking_focus) {
        model->play.asking_focus = false;
        model->play.focus = input->digit == model->play.focus ? 0 : input->digit;
        return 0;
    }
    if (ui_move_cursor(&game->view.cursor, game->geometry.size, input))
        return 0;

    bool complete = game_is_complete(game);
    if (input->digit)
        return complete ? 0 : write_digit(model, input->digit);
    if (actions[input->action].screen)
        return ui_open(model, actions[input->action].screen);
    if (actions[input->action].run)
        return complete && actions[input->action].needs_open_board
                   ? 0
                   : actions[input->action].run(model);
    return input->event.kind == UI_EVENT_KEY ? redirect(model, input->event.value) : 0;
}

static bool clock_runs(const ui_model *model)
{
    ui_size needed = ui_layout_minimum(model->game.givens.shape);
    return !game_is_complete(&model->game) && model->size.cols >= needed.cols &&
           model->size.rows >= needed.rows;
}

static ui_effects tick(ui_model *model, int elapsed_ms)
{
    ui_play_state *play = &model->play;
    play->celebration_ms = ui_max(0, play->celebration_ms - elapsed_ms);
    if (play->hint.kind == GAME_PENDING_HINT)
        ui_think(model);
    if (!clock_runs(model))
        return 0;

    int64_t before = model->game.clock_ms;
    int64_t now = model->game.clock_ms += elapsed_ms;
    int period = play->view_unsaved ? 1000 : CLOCK_SAVE_MS;
    return before / period != now / period ? UI_SAVE_GAME : 0;
}

static int next_tick(const ui_model *model)
{
    if (model->play.hint.kind == GAME_PENDING_HINT)
        return 0;
    if (model->play.celebration_ms > 0)
        return FRAME_MS;
    return clock_runs(model) ? 1000 - (int)(model->game.clock_ms % 1000) : -1;
}

const ui_screen ui_play_screen = {
    .update = update, .compose = ui_compose_play, .tick = tick, .next_tick = next_tick};
