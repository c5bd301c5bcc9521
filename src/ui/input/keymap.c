#include "ui/input/keymap.h"

#include <string.h>

static const ui_keymap defaults = {{
    [UI_UP] = {"move-up", "Move up", {UI_KEY_UP, 'k'}},
    [UI_DOWN] = {"move-down", "Move down", {UI_KEY_DOWN, 'j'}},
    [UI_LEFT] = {"move-left", "Move left", {UI_KEY_LEFT, 'h'}},
    [UI_RIGHT] = {"move-right", "Move right", {UI_KEY_RIGHT, 'l'}},
    [UI_NEXT_EMPTY] = {"next-empty", "Next empty cell", {UI_KEY_TAB}},
    [UI_PREVIOUS_EMPTY] = {"previous-empty", "Previous empty cell", {UI_KEY_BACK_TAB}},
    [UI_ERASE] = {"erase", "Erase", {'x', '0', '.', UI_KEY_DELETE, UI_KEY_BACKSPACE}},
    [UI_NOTES] = {"notes", "Notes on or off", {' ', 'p'}},
    [UI_FILL_NOTES] = {"fill-notes", "Fill in all notes", {'a'}, 'M'},
    [UI_CLEAR_NOTES] = {"clear-notes", "Clear all notes", {'A'}},
    [UI_FOCUS] = {"focus", "Show only one digit", {'f'}, 'O'},
    [UI_UNDO] = {"undo", "Undo", {'u'}},
    [UI_REDO] = {"redo", "Redo", {'U', UI_CTRL('R')}},
    [UI_HINT] = {"hint", "Hint; again for more", {'H'}},
    [UI_ACCEPT] = {"accept", "Apply the hint; choose", {UI_KEY_ENTER}},
    [UI_LESSON] = {"lesson", "Lesson for the hint", {'t'}},
    [UI_MORE] = {"next-page", "Next page of text", {'>', UI_KEY_PAGE_DOWN}},
    [UI_LESS] = {"previous-page", "Previous page, or link", {'<', UI_KEY_PAGE_UP}},
    [UI_CHECK] = {"check", "Check my work", {'c'}, 'K'},
    [UI_GO_BACK] = {"go-back", "Back to before a mistake", {'B'}},
    [UI_SOLVE] = {"solve", "Solve it now", {'S'}},
    [UI_WATCH] = {"watch", "Watch it being solved", {'W'}},
    [UI_NEW_GAME] = {"new-game", "New game", {'N'}},
    [UI_RESTART] = {"restart", "Restart this puzzle", {'R'}},
    [UI_EDIT] = {"enter-puzzle", "Type or paste a puzzle", {'E'}},
    [UI_EXPORT] = {"export", "Export or copy it", {'X'}},
    [UI_MENU] = {"menu", "Menu", {'m'}, UI_KEY_F1 + 1},
    [UI_PAUSE] = {"pause", "Pause", {'P'}},
    [UI_LAYOUT] = {"layout", "Change the layout", {'z'}},
    [UI_HELP] = {"help", "This help", {'?', UI_KEY_F1}},
    [UI_CANCEL] = {"cancel", "Cancel; never quits", {UI_KEY_ESCAPE}},
    [UI_REDRAW] = {"redraw", "Redraw the screen", {UI_CTRL('L')}},
    [UI_SUSPEND] = {"suspend", "Suspend", {UI_CTRL('Z')}},
    [UI_QUIT] = {"quit", "Save and quit", {'q', 'Q', UI_CTRL('C')}},
}};

static void unbind(ui_keymap *keymap, int key)
{
    for (int action = 0; action < UI_ACTION_COUNT; action++) {
        int *keys = keymap->of[action].keys;
        int kept = 0;
        for (int i = 0; i < GAME_MAX_KEYS; i++) {
            if (keys[i] != key)
                keys[kept++] = keys[i];
        }
        while (kept < GAME_MAX_KEYS)
            keys[kept++] = UI_KEY_NONE;
    }
}

static ui_action action_named(const char *name)
{
    for (ui_action action = UI_NO_ACTION + 1; action < UI_ACTION_COUNT; action++) {
        if (strcmp(defaults.of[action].name, name) == 0)
            return action;
    }
    return UI_NO_ACTION;
}

/* Whatever the settings say, these keys still play, cancel and quit. */
static ui_action fixed_action(int key)
{
    return key == UI_KEY_ESCAPE ? UI_CANCEL : key == UI_CTRL('C') ? UI_QUIT : UI_NO_ACTION;
}

static bool rebind(ui_keymap *keymap, const game_rebinding *rebinding, nonet_phrase *problem)
{
    ui_action action = action_named(rebinding->action);
    if (action == UI_NO_ACTION) {
        *problem = nonet_phrase_of("there is no action called \"%s\"", rebinding->action);
        return false;
    }
    int keys[GAME_MAX_KEYS] = {UI_KEY_NONE};
    for (int i = 0; i < rebinding->key_count; i++) {
        int key = keys[i] = ui_key_named(rebinding->keys[i]);
        bool taken =
            (key >= '1' && key <= '9') || (fixed_action(key) && fixed_action(key) != action);
        if (key == UI_KEY_NONE || taken) {
            *problem = nonet_phrase_of(taken ? "the key \"%s\" cannot be rebound"
                                             : "there is no key called \"%s\"",
                                       rebinding->keys[i]);
            return false;
        }
    }
    for (int i = 0; i < rebinding->key_count; i++)
        unbind(keymap, keys[i]);
    memcpy(keymap->of[action].keys, keys, sizeof keys);
    return true;
}

bool ui_keymap_init(ui_keymap *keymap, const game_settings *settings, nonet_phrase *problem)
{
    *keymap = defaults;
    bool all_taken = true;
    for (int i = 0; i < settings->rebinding_count; i++)
        all_taken = rebind(keymap, &settings->rebindings[i], problem) && all_taken;
    return all_taken;
}

void ui_keymap_free_digit_letters(ui_keymap *keymap, int size)
{
    for (int digit = 10; digit <= size; digit++) {
        ui_binding *binding = &keymap->of[ui_action_for(keymap, ui_digit_key(digit))];
        unbind(keymap, ui_digit_key(digit));
        if (binding->keys[0] == UI_KEY_NONE &&
            ui_action_for(keymap, binding->spare) == UI_NO_ACTION)
            binding->keys[0] = binding->spare;
    }
}

ui_action ui_action_for(const ui_keymap *keymap, int key)
{
    for (ui_action action = 0; action < UI_ACTION_COUNT && key != UI_KEY_NONE; action++) {
        for (int i = 0; i < GAME_MAX_KEYS; i++) {
            if (keymap->of[action].keys[i] == key)
                return action;
        }
    }
    return fixed_action(key);
}

nonet_phrase ui_keys_text(const ui_binding *binding)
{
    nonet_phrase keys = ui_key_name(binding->keys[0]);
    for (int i = 1; i < GAME_MAX_KEYS && binding->keys[i] != UI_KEY_NONE; i++)
        nonet_phrase_add(&keys, " %s", ui_key_name(binding->keys[i]).text);
    return keys;
}
