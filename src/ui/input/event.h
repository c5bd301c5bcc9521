/* Everything that can happen to the game. */
#ifndef UI_EVENT_H
#define UI_EVENT_H

#include <stdint.h>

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
    UI_EVENT_TICK, /* `value` milliseconds have passed */
    UI_EVENT_QUIT, /* a signal, or the terminal is gone */
} ui_event_kind;

typedef struct {
    ui_event_kind kind;
    int value;
    int x, y;
    const char *text; /* of a paste */
} ui_event;

#endif
