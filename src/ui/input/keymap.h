/* Keys become named actions. Dispatch, help, the key line and rebinding all read this table. */
#ifndef UI_KEYMAP_H
#define UI_KEYMAP_H

#include "game/settings.h"
#include "ui/input/key.h"

typedef enum {
    UI_NO_ACTION,
    UI_UP,
    UI_DOWN,
    UI_LEFT,
    UI_RIGHT,
    UI_NEXT_EMPTY,
    UI_PREVIOUS_EMPTY,
    UI_ERASE,
    UI_NOTES,
    UI_FILL_NOTES,
    UI_CLEAR_NOTES,
    UI_FOCUS,
    UI_UNDO,
    UI_REDO,
    UI_HINT,
    UI_ACCEPT,
    UI_LESSON,
    UI_MORE,
    UI_LESS,
    UI_CHECK,
    UI_GO_BACK,
    UI_SOLVE,
    UI_WATCH,
    UI_NEW_GAME,
    UI_RESTART,
    UI_EDIT,
    UI_EXPORT,
    UI_MENU,
    UI_PAUSE,
    UI_LAYOUT,
    UI_HELP,
    UI_CANCEL,
    UI_REDRAW,
    UI_SUSPEND,
    UI_QUIT,
    UI_ACTION_COUNT,
} ui_action;

typedef struct {
    const char *name; /* in the settings file */
    const char *help;
    int keys[GAME_MAX_KEYS]; /* UI_KEY_NONE after the last */
    int spare;               /* takes over if its only key is a digit of a large board */
} ui_binding;

typedef struct {
    ui_binding of[UI_ACTION_COUNT];
} ui_keymap;

/* The default keys, changed as the settings say. A key given to one action leaves any other.
 * Returns false, and says why, if something in the settings had to be passed over. */
bool ui_keymap_init(ui_keymap *keymap, const game_settings *settings, nonet_phrase *problem);

/* Frees the letters that are digits on a board of that size. */
void ui_keymap_free_digit_letters(ui_keymap *keymap, int size);

ui_action ui_action_for(const ui_keymap *keymap, int key);

static inline int ui_first_key(const ui_keymap *keymap, ui_action action)
{
    return keymap->of[action].keys[0];
}

/* Such as "U Ctrl-R". */
nonet_phrase ui_keys_text(const ui_binding *binding);

#endif
