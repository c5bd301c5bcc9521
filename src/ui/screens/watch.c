/* Watching the puzzle being solved, on a copy: the game itself is not touched. */
#include "ui/screens/watch.h"

enum {
    FRAME_MS = 30,
    FIRST_SPEED = 1,
    /* The backtracker can need hours, so skipping to the end gives it about a second. */
    SKIP_BUDGET = 20000000,
    SLICE = 20000, /* steps between two looks at the keyboard */
};

/* Steps in ten seconds. */
static const int logic_speeds[UI_WATCH_SPEEDS] = {2, 5, 10, 20, 50, 100, 300};
static const int backtrack_speeds[UI_WATCH_SPEEDS] = {20, 100, 400, 2000, 20000, 500000, 20000000};

static int speed_of(const ui_watch_state *watch)
{
    return (watch->by_logic ? logic_speeds : backtrack_speeds)[watch->speed];
}

/* Stops after a step that is slow to find, so that keys are still answered. */
static void advance_logic(ui_watch_state *watch, int64_t steps)
{
    nonet_tutor *tutor = &watch->tutor;
    for (bool quick = true; steps > 0 && quick && !watch->done; steps--) {
        if (tutor->ready) {
            nonet_tutor_apply(tutor);
            watch->step_count++;
        }
        watch->done = tutor->board.empty_count == 0;
        quick =
            !watch->done && nonet_tutor_think(tutor) && tutor->step.technique->level < NONET_MASTER;
    }
}

static void advance(ui_watch_state *watch, int64_t steps)
{
    if (watch->by_logic)
        advance_logic(watch, steps);
    for (; !watch->by_logic && steps > 0 && !watch->done; steps--) {
        watch->last_event = nonet_backtrack_step(&watch->backtracker);
        watch->done = watch->last_event >= NONET_BACKTRACK_SOLVED;
    }
}

static bool is_thinking(const ui_watch_state *watch)
{
    return !watch->done && (watch->rush_left > 0 || (watch->by_logic && !watch->tutor.ready));
}

ui_effects ui_start_watching(ui_model *model, bool by_logic)
{
    game_state *game = &model->game;
    game_review review = game_review_of(game, game->cells);
    bool go_on = game_mistake_count(&review) == 0 && !game_is_complete(game);
    nonet_position start = go_on ? game_position(game) : nonet_position_of(&game->givens);

    ui_watch_state *watch = &model->watch;
    *watch = (ui_watch_state){.by_logic = by_logic, .speed = FIRST_SPEED};
    nonet_tutor_start(&watch->tutor, &start, &review.solution, game->verdict);
    if (by_logic)
        advance(watch, 1);
    else
        nonet_backtrack_start(&watch->backtracker, &start.grid);

    game->aided = true;
    ui_close(model);
    return ui_open(model, &ui_watch_screen) | UI_SAVE_GAME;
}

static void rush(ui_watch_state *watch)
{
    advance(watch, SLICE);
    watch->rush_left -= watch->by_logic ? 0 : SLICE;
    if (watch->rush_left == 0 && !watch->done)
        watch->skipped = watch->done = true;
}

static ui_effects update(ui_model *model, const ui_input *input)
{
    ui_watch_state *watch = &model->watch;
    int key = input->event.kind == UI_EVENT_KEY ? input->event.value : UI_KEY_NONE;
    if (input->action == UI_CANCEL)
        return ui_close(model);
    if (input->action == UI_NOTES || input->action == UI_PAUSE) {
        watch->paused = !watch->paused;
    } else if (input->action == UI_RIGHT || key == '.') {
        watch->paused = true;
        advance(watch, 1);
    } else if (input->action == UI_UP || key == '+' || key == '=') {
        watch->speed = ui_min(watch->speed + 1, UI_WATCH_SPEEDS - 1);
    } else if (input->action == UI_DOWN || key == '-') {
        watch->speed = ui_max(watch->speed - 1, 0);
    } else if (input->action == UI_ACCEPT || key == UI_KEY_END) {
        watch->rush_left = SKIP_BUDGET;
        rush(watch);
    }
    return 0;
}

static ui_effects tick(ui_model *model, int elapsed_ms)
{
    ui_watch_state *watch = &model->watch;
    if (is_thinking(watch)) {
        if (watch->rush_left > 0)
            rush(watch);
        else
            advance(watch, 1);
        return 0;
    }
    if (watch->paused || watch->done)
        return 0;
    /* A slow step must not be made up for with a burst of others. */
    int longest = ui_max(2 * FRAME_MS, UI_WATCH_STEP / speed_of(watch));
    watch->owed += (int64_t)ui_min(elapsed_ms, longest) * speed_of(watch);
    advance(watch, watch->owed / UI_WATCH_STEP);
    watch->owed %= UI_WATCH_STEP;
    return 0;
}

static int next_tick(const ui_model *model)
{
    const ui_watch_state *watch = &model->watch;
    if (is_thinking(watch))
        return 0;
    if (watch->paused || watch->done)
        return -1;
    return ui_max(FRAME_MS, (int)(UI_WATCH_STEP - watch->owed) / speed_of(watch));
}

const ui_screen ui_watch_screen = {
    .update = update, .compose = ui_compose_watch, .tick = tick, .next_tick = next_tick};
