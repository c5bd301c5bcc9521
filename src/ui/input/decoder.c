#include "ui/input/decoder.h"

#include <stdlib.h>
#include <string.h>
#include <unictype.h>
#include <unistr.h>

static const ui_event nothing = {UI_NO_EVENT};

static ui_event key_event(const ui_decoder *decoder, int key)
{
    if (decoder->pasting || key == UI_KEY_NONE || key == UI_KEY_UNKNOWN)
        return nothing;
    if (key >= UI_KEY_SHIFT_UP)
        return (ui_event){UI_EVENT_KEY, key - UI_KEY_SHIFT_UP + UI_KEY_UP, .extends = true};
    return (ui_event){.kind = UI_EVENT_KEY, .value = key};
}

static ui_event begin(ui_decoder *decoder, ui_decoder_state state)
{
    decoder->state = state;
    decoder->sequence_length = 0;
    decoder->sequence[0] = '\0';
    return nothing;
}

static void remember(ui_decoder *decoder, int byte)
{
    if (decoder->sequence_length < COUNT_OF(decoder->sequence) - 1) {
        decoder->sequence[decoder->sequence_length++] = (char)byte;
        decoder->sequence[decoder->sequence_length] = '\0';
    }
}

/* A digit of any script is that digit's key. */
static ui_event in_character(ui_decoder *decoder, int byte)
{
    enum {
        INCOMPLETE = -2
    };
    ucs4_t character;
    decoder->character[decoder->character_length++] = (uint8_t)byte;
    if (u8_mbtoucr(&character, decoder->character, decoder->character_length) == INCOMPLETE)
        return nothing;
    decoder->character_length = 0;
    int value = uc_decimal_value(character);
    return key_event(decoder, value >= 0 ? '0' + value : UI_KEY_BEYOND_ASCII);
}

static ui_event in_text(ui_decoder *decoder, int code)
{
    if (decoder->pasting) {
        if (code > 0 && code < UI_KEY_UP && decoder->paste_length < COUNT_OF(decoder->paste) - 1)
            decoder->paste[decoder->paste_length++] = (char)code;
        return nothing;
    }
    if (code > UI_KEY_BACKSPACE && code < UI_KEY_UP)
        return in_character(decoder, code);
    decoder->character_length = 0;
    return key_event(decoder, code == '\n' ? UI_KEY_ENTER : code == '\b' ? UI_KEY_BACKSPACE : code);
}

static ui_event end_paste(ui_decoder *decoder)
{
    if (!decoder->pasting)
        return nothing;
    decoder->pasting = false;
    decoder->paste[decoder->paste_length] = '\0';
    return (ui_event){.kind = UI_EVENT_PASTE, .text = decoder->paste};
}

/* The terminal counts columns and rows from 1. */
static ui_event mouse_event(long button, long col, long row)
{
    enum {
        LEFT = 0,
        RIGHT = 2,
        DRAG = 32,
        WHEEL_UP = 64,
        WHEEL_DOWN = 65
    };
    if (button == WHEEL_UP || button == WHEEL_DOWN)
        return (ui_event){.kind = UI_EVENT_WHEEL, .value = button == WHEEL_UP ? -1 : 1};
    if ((button != LEFT && button != RIGHT && button != DRAG) || col < 1 || col > INT16_MAX ||
        row < 1 || row > INT16_MAX)
        return nothing;
    return (ui_event){.kind = UI_EVENT_CLICK,
                      .x = (int)col - 1,
                      .y = (int)row - 1,
                      .extends = button == DRAG,
                      .notes = button == RIGHT};
}

static ui_event mouse_report(const char *numbers)
{
    char *rest;
    long button = strtol(numbers, &rest, 10);
    long col = *rest == ';' ? strtol(rest + 1, &rest, 10) : 0;
    long row = *rest == ';' ? strtol(rest + 1, &rest, 10) : 0;
    return mouse_event(button, col, row);
}

/* Terminals send the arrows in two spellings, and a terminal's description lists only one. */
static int arrow_key(int letter)
{
    return letter >= 'A' && letter <= 'D' ? UI_KEY_UP + letter - 'A' : UI_KEY_NONE;
}

static ui_event in_csi(ui_decoder *decoder, int byte)
{
    const char *parameters = decoder->sequence;
    bool bare = decoder->sequence_length == 0;
    if (bare && byte == '[')
        return begin(decoder, UI_IN_STRAY); /* the Linux console's function keys */
    if (bare && byte == 'M')
        return begin(decoder, UI_IN_OLD_MOUSE);
    if (byte >= ' ' && byte < '@') {
        remember(decoder, byte);
        return nothing;
    }

    decoder->state = UI_IN_TEXT;
    if (byte == '~' && strcmp(parameters, "200") == 0) {
        decoder->pasting = true;
        decoder->paste_length = 0;
    } else if (byte == '~' && strcmp(parameters, "201") == 0) {
        return end_paste(decoder);
    } else if (byte == 'M' && parameters[0] == '<') {
        return mouse_report(parameters + 1);
    } else if (arrow_key(byte) && strcmp(parameters, "1;2") == 0) {
        return key_event(decoder, arrow_key(byte) - UI_KEY_UP + UI_KEY_SHIFT_UP);
    }
    return key_event(decoder, bare ? arrow_key(byte) : UI_KEY_NONE);
}

static ui_event in_ss3(ui_decoder *decoder, int byte)
{
    if (byte >= '0' && byte <= ';') {
        remember(decoder, byte); /* a modifier: the key is then not one of ours */
        return nothing;
    }
    decoder->state = UI_IN_TEXT;
    if (decoder->sequence_length > 0)
        return nothing;
    /* The keypad sends its own characters, from '*' to '9' and Enter, moved up by 64. */
    bool keypad = (byte >= 'j' && byte <= 'y') || byte == 'M';
    return key_event(decoder, keypad ? byte - 64 : arrow_key(byte));
}

static ui_event in_old_mouse(ui_decoder *decoder, int byte)
{
    remember(decoder, byte);
    if (decoder->sequence_length < 3)
        return nothing;
    decoder->state = UI_IN_TEXT;
    const unsigned char *report = (const unsigned char *)decoder->sequence;
    return mouse_event(report[0] - ' ', report[1] - ' ', report[2] - ' ');
}

static ui_event after_escape(ui_decoder *decoder, int code)
{
    if (code == '[')
        return begin(decoder, UI_IN_CSI);
    if (code == 'O')
        return begin(decoder, UI_IN_SS3);
    if (code == ']' || code == 'P' || code == '_' || code == '^')
        return begin(decoder, UI_IN_STRING);
    begin(decoder, UI_IN_TEXT);
    if (code >= '1' && code <= '9' && !decoder->pasting)
        return (ui_event){UI_EVENT_KEY, code, .notes = true};
    return code == UI_CTRL('C') ? in_text(decoder, code) : nothing; /* Alt with another key */
}

/* The answer about the background is "11;rgb:R/G/B", with one to four hex digits for each. */
static ui_event in_string(ui_decoder *decoder, int code)
{
    static const char start[] = "11;rgb:";
    if (code != '\a' && code != UI_KEY_ESCAPE) {
        remember(decoder, code);
        return nothing;
    }
    decoder->state = code == '\a' ? UI_IN_TEXT : UI_AFTER_ESCAPE;
    if (strncmp(decoder->sequence, start, strlen(start)) != 0)
        return nothing;
    static const double weights[] = {0.3, 0.6, 0.1};
    double brightness = 0;
    char *next = decoder->sequence + strlen(start);
    for (int i = 0; i < COUNT_OF(weights); i++) {
        size_t length = strspn(next, "0123456789abcdefABCDEF");
        if (length < 1 || length > 4)
            return nothing;
        brightness += weights[i] * (double)strtol(next, NULL, 16) / (1 << 4 * length);
        next += length + (next[length] == '/');
    }
    return (ui_event){UI_EVENT_BACKGROUND,
                      brightness < 0.5 ? UI_DARK_BACKGROUND : UI_LIGHT_BACKGROUND};
}

ui_event ui_decode(ui_decoder *decoder, int code)
{
    if (decoder->state == UI_IN_STRING)
        return in_string(decoder, code);
    if (code == UI_KEY_ESCAPE) {
        bool pressed_twice = decoder->state == UI_AFTER_ESCAPE;
        decoder->state = UI_AFTER_ESCAPE;
        return key_event(decoder, pressed_twice ? UI_KEY_ESCAPE : UI_KEY_NONE);
    }
    switch (decoder->state) {
    case UI_IN_TEXT:
        return in_text(decoder, code);
    case UI_AFTER_ESCAPE:
        return after_escape(decoder, code);
    case UI_IN_CSI:
        return in_csi(decoder, code);
    case UI_IN_SS3:
        return in_ss3(decoder, code);
    case UI_IN_OLD_MOUSE:
        return in_old_mouse(decoder, code);

    default:
        return begin(decoder, UI_IN_TEXT);
    }
}

int ui_decoder_timeout(const ui_decoder *decoder)
{
    if (decoder->pasting)
        return 1000;
    /* After an Esc, the terminal library has done the waiting. */
    return decoder->state == UI_IN_TEXT ? -1 : decoder->state == UI_AFTER_ESCAPE ? 0 : 100;
}

ui_event ui_decoder_give_up(ui_decoder *decoder)
{
    bool lone_escape = decoder->state == UI_AFTER_ESCAPE;
    decoder->state = UI_IN_TEXT;
    if (decoder->pasting)
        return end_paste(decoder);
    return key_event(decoder, lone_escape ? UI_KEY_ESCAPE : UI_KEY_NONE);
}
