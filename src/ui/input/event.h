/* Everything that can happen to the game: events, and the codes and names of keys. */
#ifndef NONET_UI_INPUT_EVENT_H
#define NONET_UI_INPUT_EVENT_H

#include "core/base/text.h"

#define UI_CTRL(letter) ((letter) - '@')

/* An ASCII key is its own code. */
enum {
    UI_KEY_NONE = 0,
    UI_KEY_TAB = '\t',
    UI_KEY_ENTER = '\r',
    UI_KEY_ESCAPE = 27,
    UI_KEY_BACKSPACE = 127,
    UI_KEY_UP = 256,
    UI_KEY_DOWN,
    UI_KEY_RIGHT,
    UI_KEY_LEFT,
    UI_KEY_HOME,
    UI_KEY_END,
    UI_KEY_PAGE_UP,
    UI_KEY_PAGE_DOWN,
    UI_KEY_DELETE,
    UI_KEY_BACK_TAB,
    UI_KEY_F1,
    UI_KEY_F12 = UI_KEY_F1 + 11,
    UI_KEY_UNKNOWN,
    UI_KEY_BEYOND_ASCII, /* any such character that is not a digit */
    UI_KEY_SHIFT_UP,     /* and the other three, in the order of the arrows */
    UI_KEY_COUNT = UI_KEY_SHIFT_UP + 4,
};

/* "u", "Ctrl-R", "Left": as help shows it and the settings file spells it. */
nonet_phrase ui_key_name(int key);

/* UI_KEY_NONE if no key has this name. */
int ui_key_named(const char *name);

/* '1' to '9', then 'a' for 10. */
static inline int ui_digit_key(int digit)
{
    return digit <= 9 ? '0' + digit : 'a' + digit - 10;
}

enum {
    UI_MOST_CAPITALS = 16 /* on a larger board, capitals for digits would leave too few commands */
};

/* The digit that the key enters on a board of that size, or 0. 1 to 9 count on any. */
static inline int ui_digit_of_key(int key, int size)
{
    if (key >= '1' && key <= '9')
        return key - '0';
    if (key >= 'A' && key <= 'Z' && size <= UI_MOST_CAPITALS)
        key += 'a' - 'A';
    return key >= 'a' && key <= ui_digit_key(size) ? key - 'a' + 10 : 0;
}

typedef struct {
    int cols, rows;
} ui_size;

typedef enum {
    UI_NO_EVENT,
    UI_EVENT_KEY,   /* `value` is the key */
    UI_EVENT_CLICK, /* at `x`, `y`; the canvas turns it into one of the next two, or a key */
    UI_EVENT_CELL,  /* `value` is the cell clicked */
    UI_EVENT_ITEM,  /* `value` is the item of a list */
    UI_EVENT_WHEEL, /* `value` is -1 for up, 1 for down */
    UI_EVENT_PASTE,
    UI_EVENT_TICK,       /* `value` milliseconds have passed */
    UI_EVENT_QUIT,       /* a signal, or the terminal is gone */
    UI_EVENT_BACKGROUND, /* the terminal has said which it has, in `value` */
} ui_event_kind;

typedef enum {
    UI_UNKNOWN_BACKGROUND,
    UI_DARK_BACKGROUND,
    UI_LIGHT_BACKGROUND,
    UI_BACKGROUND_COUNT,
} ui_background;

typedef struct {
    ui_event_kind kind;
    int value;
    int x, y;
    const char *text; /* of a paste */
    bool extends;     /* the selection: an arrow with Shift, or a drag */
    bool notes;       /* whatever the mode: a digit with Alt, or a right click */
} ui_event;

#endif
