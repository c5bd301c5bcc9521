#include "ui/draw/theme.h"

enum {
    OWN = UI_DEFAULT_COLOUR,
    BLACK = 0,
    RED,
    GREEN,
    YELLOW,
    BLUE,
    MAGENTA,
    CYAN,
    WHITE,
};

/* Numbers of the xterm palette for each theme, then the nearest of eight colours. Text on a lit
 * background is colour 16, as bold turns colour 0 grey. */
static const struct {
    short themes[GAME_THEME_NONE];
    short of_eight;
    short of_eight_colour_blind;
} palette[UI_COLOUR_ROLES] = {
    /*                        auto dark light colour-blind */
    [UI_PLAIN] = {{OWN, OWN, OWN, OWN}, OWN, OWN},
    [UI_QUIET] = {{244, 245, 242, 244}, OWN, OWN},
    [UI_GRID_LINE] = {{241, 239, 250, 241}, OWN, OWN},
    [UI_NOTE] = {{245, 250, 240, 245}, OWN, OWN},
    [UI_ENTRY] = {{32, 39, 26, 32}, CYAN, CYAN},
    [UI_GOOD] = {{35, 78, 28, 37}, GREEN, OWN},
    [UI_BAD] = {{196, 203, 160, 166}, RED, YELLOW},
    [UI_ACCENT] = {{172, 221, 130, 133}, YELLOW, MAGENTA},
    [UI_LIT_MATCH] = {{222, 222, 222, 227}, BLUE, BLUE},
    [UI_LIT_MATCH_ENTRY] = {{222, 222, 222, 227}, BLUE, BLUE},
    [UI_LIT_PATTERN] = {{114, 114, 151, 117}, GREEN, BLUE},
    [UI_LIT_PLACE] = {{117, 117, 153, 227}, BLUE, MAGENTA},
    [UI_LIT_ELIMINATE] = {{215, 215, 216, 214}, RED, YELLOW},
    [UI_LIT_FIN] = {{183, 183, 183, 225}, MAGENTA, MAGENTA},
    [UI_LIT_SUPPOSED_FALSE] = {{252, 252, 252, 252}, CYAN, CYAN},
};

static short text_on_lit(ui_colour_role colour, bool rich)
{
    if (colour == UI_LIT_MATCH_ENTRY)
        return rich ? 20 : CYAN;
    return rich ? 16 : WHITE;
}

ui_colours ui_theme_colours(game_theme theme, int colour_count, ui_colour_role colour)
{
    bool faint = colour == UI_QUIET || colour == UI_GRID_LINE;
    if (theme == GAME_THEME_NONE || colour_count < 8)
        return (ui_colours){OWN, OWN, faint};

    bool rich = colour_count >= 256;
    short number = palette[colour].themes[theme];
    if (!rich && theme == GAME_THEME_COLOUR_BLIND)
        number = palette[colour].of_eight_colour_blind;
    else if (!rich)
        number = palette[colour].of_eight;
    if (colour >= UI_LIT_MATCH)
        return (ui_colours){text_on_lit(colour, rich), number, false};
    return (ui_colours){number, OWN, faint && !rich};
}
