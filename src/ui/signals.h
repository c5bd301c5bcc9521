/* Signals, and waiting. Signals are held back except while waiting or drawing, so none can arrive
 * in the middle of a save, or slip in between the check for one and the wait. */
#ifndef NONET_UI_SIGNALS_H
#define NONET_UI_SIGNALS_H

#include <stdbool.h>

typedef enum {
    UI_WOKE_TO_PLAY, /* for input, the time, or a change of the window's size */
    UI_WOKE_TO_SUSPEND,
    UI_WOKE_TO_RESUME, /* after being stopped from outside: the terminal has had other uses */
    UI_WOKE_TO_QUIT,   /* a signal to end, or the terminal is gone */
} ui_wake;

/* Call before the terminal is opened, so that its library installs no handlers for these. */
void ui_signals_catch(void);

/* Waits for a signal, or for `input` or `other` to be ready. Either of `other` and `timeout_ms` may
 * be -1 for none. */
ui_wake ui_wait(int input, int other, int timeout_ms);

bool ui_is_asked_to_end(void);

/* Stops the job as Ctrl-Z would, and returns when it is continued. */
void ui_signals_stop(void);

/* Stays stopped while the job is in the background. Returns false if it is then asked to end. */
bool ui_await_foreground(int terminal);

/* If a signal asked the program to end, ends it by that signal, as its parent expects. */
void ui_signals_pass_on(void);

/* A terminal that has stalled holds a write up for ever. Between these calls, with true and then
 * false, a signal to end the program does so within a second. The game must be saved first. */
void ui_signals_while_writing(bool writing);

#endif
