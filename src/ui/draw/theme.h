/* The colours of each role, for a theme and a terminal. */
#ifndef NONET_UI_DRAW_THEME_H
#define NONET_UI_DRAW_THEME_H

#include "game/settings.h"
#include "ui/draw/canvas.h"

enum {
    UI_DEFAULT_COLOUR = -1 /* the terminal's own */
};

typedef struct {
    short foreground;
    short background;
    bool dim;
} ui_colours;

/* `colour_count` is what the terminal offers: 0 for none. */
ui_colours ui_theme_colours(game_theme theme, int colour_count, ui_colour_role colour);

#endif
