/* All that the front end knows. An event updates it, and a screen is drawn from it; neither touches
 * a terminal, a file or a clock. What needs those is returned as effects. */
#ifndef UI_MODEL_H
#define UI_MODEL_H

#include "core/rate/rate.h"
#include "core/solve/backtrack.h"
#include "game/hint.h"
#include "game/lesson.h"
#include "game/statistics.h"
#include "game/summary.h"
#include "ui/draw/scene.h"
#include "ui/input/keymap.h"

/* Carried out in this order. */
enum {
    UI_SAVE_GAME = 1 << 0,
    UI_RECORD_GAME = 1 << 1,
    UI_SAVE_SETTING = 1 << 2, /* request.setting */
    UI_DEAL_GAME = 1 << 3,    /* of request.shape and request.level */
    UI_DEAL_DAILY = 1 << 4,
    UI_DEAL_OWN = 1 << 5,     /* of request.givens */
    UI_OPEN_GAME = 1 << 6,    /* request.id */
    UI_ARCHIVE_GAME = 1 << 7, /* request.id */
    UI_LIST_GAMES = 1 << 8,
    UI_READ_STATISTICS = 1 << 9,
    UI_RECORD_PRACTICE = 1 << 10,
    UI_READ_PRACTICE = 1 << 11,
    UI_WRITE_EXPORT = 1 << 12,
    UI_COPY_EXPORT = 1 << 13,
    UI_REPAINT = 1 << 14,
    UI_STOP = 1 << 15,
    UI_EXIT = 1 << 16,
};
typedef unsigned ui_effects;

typedef struct {
    nonet_shape shape;
    nonet_level level;
    nonet_grid givens;
    bool then_solve;
    game_id id;
    game_setting_id setting;
} ui_request;

typedef struct {
    game_hint hint;
    const nonet_technique *last_hinted; /* or NULL */
    int focus;                          /* the one digit shown, or 0 */
    bool asking_focus;
    int found_wrong[NONET_MAX_CELLS]; /* the digit that a check found wrong there, or 0 */
    int celebration_ms;               /* left of the wave that crosses a won board */
    bool record_time;
    bool view_unsaved;
} ui_play_state;

typedef struct {
    nonet_grid grid;
    nonet_grid before; /* the last change, for undo */
    int cursor;
    ui_message verdict;
    bool is_unique;
} ui_editor_state;

typedef struct {
    bool by_logic;
    bool paused;
    bool done;
    bool skipped;  /* the backtracker was cut short, so its counts are not the whole */
    int rush_left; /* steps that skipping to the end may still take */
    int speed;
    int64_t owed; /* time not yet spent on a step, in units of UI_WATCH_STEP */
    int step_count;
    nonet_tutor tutor;
    nonet_backtracker backtracker;
    nonet_backtrack_event last_event;
} ui_watch_state;

typedef struct {
    game_example example;
    int stage; /* or -1 while nothing of the step is shown */
} ui_worked_step;

typedef struct {
    ui_worked_step worked;
    int cursor;
    bool answered;
    bool missed; /* so a right answer may be a guess */
} ui_practice_state;

typedef struct {
    bool position; /* with the player's work, not the givens alone */
    int format;
} ui_export_state;

typedef struct ui_screen ui_screen;

/* A screen that cancelling leads back to. */
typedef struct {
    const ui_screen *screen;
    int selected;
} ui_return;

enum {
    UI_MAX_RETURNS = 20 /* more than there are screens, and none is there twice */
};

typedef struct {
    ui_size size;
    bool unicode;
    int today;
    nonet_rng chance;
    game_settings settings;
    ui_keymap keys;
    ui_layout_kind layout;

    game_state game;
    nonet_phrase unsaved; /* why the last save failed, or empty */

    const ui_screen *screen;
    ui_return returns[UI_MAX_RETURNS];
    int return_count;
    int selected;       /* in a list; or the first line shown of a page */
    ui_message message; /* lasts until the next key */
    int page;

    ui_play_state play;
    ui_editor_state editor;
    ui_watch_state watch;
    ui_worked_step lesson;
    ui_practice_state practice;
    ui_export_state export;
    ui_request request;
    nonet_grid rated; /* the puzzle last rated */
    nonet_explainer_rating rating;

    const nonet_grid *puzzles; /* of a file with several; borrowed */
    int puzzle_count;
    game_summary *saved_games; /* owned */
    int saved_game_count;
    game_id put_away; /* the last of them to leave the list */
    game_statistics statistics;
    int practised[NONET_MAX_TECHNIQUES];
} ui_model;

/* Takes over `game`, frees the one before, and shows the board. */
void ui_model_adopt(ui_model *model, const game_state *game);
void ui_model_free(ui_model *model);

/* Shows a screen. Closing it leads back to the present one, unless it was on the way here. */
ui_effects ui_open(ui_model *model, const ui_screen *screen);
ui_effects ui_close(ui_model *model);

/* Each sets the message, and returns no effects so that a handler can end with it. */
ui_effects ui_say(ui_model *model, const char *format, ...) NONET_FORMAT(2);
ui_effects ui_announce(ui_model *model, ui_colour_role tone, const char *title, const char *text);

/* Adds a problem to any message already there: at the start several things may need saying. */
void ui_report(ui_model *model, const char *title, const char *problem, const char *sequel);

/* The name of the action's first key, for use in a message. */
nonet_phrase ui_key_for(const ui_model *model, ui_action action);

/* The puzzle on the screen, if it can have a rating and has none yet; else NULL. */
const nonet_grid *ui_puzzle_to_rate(const ui_model *model);

/* Such as "7.2"; empty unless that puzzle has been rated. */
nonet_phrase ui_rating_text(const ui_model *model, const nonet_grid *puzzle);

#endif
