/* A screen is a table of functions. This file lists them and holds what they share. */
#ifndef UI_SCREEN_H
#define UI_SCREEN_H

#include "ui/model.h"

/* An event, with what its key means. */
typedef struct {
    ui_event event;
    ui_action action;
    int digit; /* or 0 */
} ui_input;

typedef struct ui_list ui_list;
typedef struct ui_page ui_page;

struct ui_screen {
    ui_effects (*update)(ui_model *model, const ui_input *input);
    /* A screen with a board composes a scene; any other draws itself. */
    void (*compose)(const ui_model *model, ui_scene *scene);
    void (*draw)(const ui_model *model, ui_canvas *canvas);

    /* The rest may be NULL. */
    ui_effects (*open)(ui_model *model);
    ui_effects (*tick)(ui_model *model, int elapsed_ms);
    int (*next_tick)(const ui_model *model); /* milliseconds until it looks different, or -1 */
    ui_effects (*before_exit)(ui_model *model);
    const ui_list *list;
    const ui_page *page;
};

extern const ui_screen ui_play_screen;
extern const ui_screen ui_pause_screen;
extern const ui_screen ui_editor_screen;
extern const ui_screen ui_watch_screen;
extern const ui_screen ui_help_screen;
extern const ui_screen ui_statistics_screen;
extern const ui_screen ui_lesson_screen;
extern const ui_screen ui_example_screen;
extern const ui_screen ui_practice_screen;
extern const ui_screen ui_main_menu;
extern const ui_screen ui_learn_menu;
extern const ui_screen ui_level_menu;
extern const ui_screen ui_watch_menu;
extern const ui_screen ui_settings_menu;
extern const ui_screen ui_saved_games_menu;
extern const ui_screen ui_puzzles_menu;
extern const ui_screen ui_export_menu;

ui_effects ui_update(ui_model *model, ui_event event);

/* Returns false if there is no memory for the canvas. */
bool ui_draw(const ui_model *model, ui_canvas *canvas);

/* Milliseconds until the next tick is wanted, or -1. */
int ui_next_tick(const ui_model *model);

/* Moves a cursor for an arrow or a click, wrapping at the edges. Returns whether it was one. */
bool ui_move_cursor(int *cursor, int size, const ui_input *input);

/* An empty key line, with the warning if the game is not saved. */
ui_key_line ui_key_line_for(const ui_model *model);
void ui_key_line_add_action(ui_key_line *line, const ui_model *model, ui_action action,
                            const char *label, int rank);

/* A scene of these grids with the model's layout, message and page. */
void ui_scene_init(ui_scene *scene, const ui_model *model, const nonet_grid *givens,
                   const nonet_grid *grid);

#endif
