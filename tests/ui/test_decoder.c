#include "support/test.h"
#include "ui/input/decoder.h"
#include "ui/input/event.h"

static void describe(ui_event event, nonet_phrase *seen)
{
    if (event.kind == UI_EVENT_KEY)
        nonet_phrase_add(seen, "%s;", ui_key_name(event.value).text);
    else if (event.kind == UI_EVENT_CLICK)
        nonet_phrase_add(seen, "click %d %d;", event.x, event.y);
    else if (event.kind == UI_EVENT_WHEEL)
        nonet_phrase_add(seen, "wheel %d;", event.value);
    else if (event.kind == UI_EVENT_PASTE)
        nonet_phrase_add(seen, "paste %s;", event.text);
}

static void assert_decodes(const char *bytes, const char *expected)
{
    static ui_decoder decoder;
    nonet_phrase seen = {""};
    for (; *bytes; bytes++)
        describe(ui_decode(&decoder, (unsigned char)*bytes), &seen);
    describe(ui_decoder_give_up(&decoder), &seen);
    ck_assert_str_eq(seen.text, expected);
}

TEST(the_keypad_gives_digits)
{
    assert_decodes("\033Oq\033Oy\033Op\033OM", "1;9;0;Enter;");
}

TEST(enter_and_backspace_have_several_codes)
{
    assert_decodes("\r\n\b\177", "Enter;Enter;Backspace;Backspace;");
}

TEST(only_a_lone_escape_is_a_key)
{
    assert_decodes("\033", "Esc;");
    assert_decodes("\033q\033S\033[99;5q\033]0;qS\a\033P>|q\033\\u", "u;");
}

TEST(the_mouse_speaks_two_protocols)
{
    assert_decodes("\033[<0;12;3M\033[<0;12;3m\033[<65;1;1M", "click 11 2;wheel 1;");
    assert_decodes("\033[M q#", "click 80 2;");
}

TEST(a_paste_is_one_event)
{
    assert_decodes("\033[200~1q2\033[201~u", "paste 1q2;u;");
}
