/* Watching the puzzle being solved, on a copy: the game itself is not touched. */
#include "ui/screens/watch.h"

#include "core/hint/reveal.h"

enum {
    FRAME_MS = 30,
    FIRST_SPEED = 1,
    /* The backtracker can need hours, so skipping to the end gives it about a second. */
    SKIP_BUDGET = 20000000,
};

/* Steps in ten seconds. */
static const int logic_speeds[UI_WATCH_SPEEDS] = {2, 5, 10, 20, 50, 100, 300};
static const int backtrack_speeds[UI_WATCH_SPEEDS] = {20, 100, 400, 2000, 20000, 500000, 20000000};

static int speed_of(const ui_watch_state *watch)
{
    return (watch->by_logic ? logic_speeds : backtrack_speeds)[watch->speed];
}

static void find_step(ui_watch_state *watch)
{
    watch->done = watch->board.empty_count == 0;
    if (!watch->done) {
        nonet_hint_or_reveal(&watch->board, &watch->solution, &watch->step);
        watch->step_count++;
    }
}

static void advance(ui_watch_state *watch, int64_t steps)
{
    for (; steps > 0 && !watch->done; steps--) {
        if (watch->by_logic) {
            nonet_step_apply(&watch->step, &watch->board);
            find_step(watch);
        } else {
            watch->last_event = nonet_backtrack_step(&watch->backtracker);
            watch->done = watch->last_event >= NONET_BACKTRACK_SOLVED;
        }
    }
}

ui_effects ui_start_watching(ui_model *model, bool by_logic)
{
    game_state *game = &model->game;
    game_review review = game_review_of(game, game->cells);
    bool go_on = game_mistake_count(&review) == 0 && !game_is_complete(game);
    nonet_position start = go_on ? game_position(game) : nonet_position_of(&game->givens);

    ui_watch_state *watch = &model->watch;
    *watch =
        (ui_watch_state){.by_logic = by_logic, .speed = FIRST_SPEED, .solution = review.solution};
    nonet_board_init(&watch->board, &start);
    if (by_logic)
        find_step(watch);
    else
        nonet_backtrack_start(&watch->backtracker, &start.grid);

    game->aided = true;
    return ui_open(model, &ui_watch_screen) | UI_SAVE_GAME;
}

static void skip_to_end(ui_watch_state *watch)
{
    advance(watch, SKIP_BUDGET);
    watch->skipped = watch->skipped || !watch->done;
    watch->done = true;
}

static ui_effects update(ui_model *model, const ui_input *input)
{
    ui_watch_state *watch = &model->watch;
    int key = input->event.kind == UI_EVENT_KEY ? input->event.value : UI_KEY_NONE;
    if (input->action == UI_CANCEL)
        return ui_close(model);
    if (input->action == UI_PENCIL || input->action == UI_PAUSE) {
        watch->paused = !watch->paused;
    } else if (input->action == UI_RIGHT || key == '.') {
        watch->paused = true;
        advance(watch, 1);
    } else if (input->action == UI_UP || key == '+' || key == '=') {
        watch->speed = ui_min(watch->speed + 1, UI_WATCH_SPEEDS - 1);
    } else if (input->action == UI_DOWN || key == '-') {
        watch->speed = ui_max(watch->speed - 1, 0);
    } else if (input->action == UI_ACCEPT || key == UI_KEY_END) {
        skip_to_end(watch);
    }
    return 0;
}

static ui_effects tick(ui_model *model, int elapsed_ms)
{
    ui_watch_state *watch = &model->watch;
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
    if (watch->paused || watch->done)
        return -1;
    return ui_max(FRAME_MS, (int)(UI_WATCH_STEP - watch->owed) / speed_of(watch));
}

const ui_screen ui_watch_screen = {
    .update = update, .draw = ui_draw_watch, .tick = tick, .next_tick = next_tick};
