/* The whole front end without a terminal: keys in, canvas out, files in a temporary folder. */
#ifndef NONET_TESTS_SUPPORT_PLAYER_H
#define NONET_TESTS_SUPPORT_PLAYER_H

#include "support/folder.h"
#include "support/test.h"
#include "ui/dispatch.h"
#include "ui/persistence.h"
#include "ui/screens/screens.h"

enum {
    TODAY = 20812 /* 25 December 2026 */
};

typedef struct {
    ui_model model;
    ui_persistence persistence;
    ui_canvas canvas;
    io_path home; /* holds both the state and the settings */
    bool exited;
} player;

/* Each opens at 80x23 in UTF-8. `home` may be empty, for no files at all. */
player *player_launch(const io_path *home, const game_launch *launch);
player *player_resume(const io_path *home);
player *player_open(const char *puzzle); /* in any format */
player *player_open_puzzle(const nonet_puzzle *puzzle);

void read_puzzle(const char *text, nonet_puzzle *puzzle);

/* Ends it as kill -9 would: nothing more is saved. */
void player_close(player *p);

void send(player *p, ui_event event);
void type_bytes(player *p, const char *bytes); /* as a terminal sends them */
void resize(player *p, int cols, int rows);
void wait_ms(player *p, int milliseconds);

/* Words are key names, or cell names such as "r1c3" to click. */
void press(player *p, const char *keys);
void click_text(player *p, const char *text);

/* These last until the next call. */
const char *screen_text(player *p);
const char *cell_text(player *p, const char *name); /* without its spaces */

/* The tile at the centre of a cell. */
ui_tile cell_tile(player *p, const char *name);

/* The text may wrap, in the panel beside the board or across the screen. */
bool shows(player *p, const char *text);

#define assert_shows(p, text) REQUIRE(shows(p, text), "no \"%s\" in\n%s", text, screen_text(p))
#define assert_hides(p, text) REQUIRE(!shows(p, text), "\"%s\" in\n%s", text, screen_text(p))
#define assert_cell(p, name, text) ck_assert_str_eq(cell_text(p, name), text)

#endif
