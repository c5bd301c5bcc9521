/* Makes events of what the terminal library passes on undecoded: the keypad, the mouse and pastes.
 * Every other escape sequence is swallowed whole, so that its letters are not taken for commands.
 */
#ifndef NONET_UI_INPUT_DECODER_H
#define NONET_UI_INPUT_DECODER_H

#include <stdbool.h>

#include "ui/input/event.h"

typedef enum {
    UI_IN_TEXT,
    UI_AFTER_ESCAPE,
    UI_IN_CSI,       /* Esc [ */
    UI_IN_SS3,       /* Esc O */
    UI_IN_STRING,    /* Esc ] and its kin, up to a terminator */
    UI_IN_OLD_MOUSE, /* Esc [ M, then three bytes */
    UI_IN_STRAY,     /* one more byte belongs to the sequence */
} ui_decoder_state;

/* Starts zeroed. */
typedef struct {
    ui_decoder_state state;
    char sequence[32];
    int sequence_length;
    uint8_t character[4]; /* the bytes so far of one beyond ASCII */
    size_t character_length;
    bool pasting;
    char paste[16384]; /* what does not fit is dropped */
    int paste_length;
} ui_decoder;

/* Takes a byte, or a key from event.h. A paste's text lasts until the next call. */
ui_event ui_decode(ui_decoder *decoder, int code);

/* How long to wait for the rest of what has begun, in milliseconds; -1 if nothing has. */
int ui_decoder_timeout(const ui_decoder *decoder);

/* Ends what has begun, once that wait is over. Only then is an Esc known to stand alone. */
ui_event ui_decoder_give_up(ui_decoder *decoder);

#endif
