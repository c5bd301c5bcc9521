#include "ui/input/event.h"

#include <string.h>
#include <strings.h>

static const struct {
    int key;
    const char *name;
} names[] = {
    {' ', "Space"},         {UI_KEY_TAB, "Tab"},        {UI_KEY_ENTER, "Enter"},
    {UI_KEY_ESCAPE, "Esc"}, {UI_KEY_UP, "Up"},          {UI_KEY_BACKSPACE, "Backspace"},
    {UI_KEY_DOWN, "Down"},  {UI_KEY_RIGHT, "Right"},    {UI_KEY_LEFT, "Left"},
    {UI_KEY_HOME, "Home"},  {UI_KEY_END, "End"},        {UI_KEY_PAGE_UP, "PgUp"},
    {UI_KEY_DELETE, "Del"}, {UI_KEY_PAGE_DOWN, "PgDn"}, {UI_KEY_BACK_TAB, "Shift-Tab"},
};

nonet_phrase ui_key_name(int key)
{
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (names[i].key == key)
            return nonet_phrase_of("%s", names[i].name);
    }
    if (key >= UI_KEY_F1)
        return nonet_phrase_of("F%d", key - UI_KEY_F1 + 1);
    if (key == UI_KEY_NONE)
        return nonet_phrase_of("(no key)");
    return key < ' ' ? nonet_phrase_of("Ctrl-%c", key + '@') : nonet_phrase_of("%c", key);
}

int ui_key_named(const char *name)
{
    if (name[0] > ' ' && name[0] <= '~' && name[1] == '\0')
        return name[0];
    for (int key = 1; key <= UI_KEY_F12; key++) {
        bool exists = key <= UI_KEY_BACKSPACE || key >= UI_KEY_UP;
        if (exists && strcasecmp(ui_key_name(key).text, name) == 0)
            return key;
    }
    return UI_KEY_NONE;
}
