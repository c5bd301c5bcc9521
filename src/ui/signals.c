#include "ui/signals.h"

#include <poll.h>
#include <signal.h>
#include <stddef.h>
#include <sys/select.h>

#include "core/base/bits.h"

static volatile sig_atomic_t ending_signal;
static volatile sig_atomic_t stop_asked;

static void record_signal(int number)
{
    if (number == SIGTSTP)
        stop_asked = 1;
    else
        ending_signal = number;
}

static void handle_with(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler};
    sigaction(number, &action, NULL);
}

static void mask(int how, int number)
{
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, number);
    sigprocmask(how, &set, NULL);
}

void ui_signals_catch(void)
{
    static const int caught[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};
    for (int i = 0; i < COUNT_OF(caught); i++) {
        struct sigaction before;
        sigaction(caught[i], NULL, &before);
        mask(SIG_BLOCK, caught[i]);
        if (before.sa_handler != SIG_IGN) /* as under nohup */
            handle_with(caught[i], record_signal);
    }
    mask(SIG_BLOCK, SIGWINCH);
    handle_with(SIGXFSZ, SIG_IGN); /* a limit on file size then fails a save, like a full disk */
}

ui_wake ui_wait(int input, int timeout_ms)
{
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(input, &readable);
    sigset_t none;
    sigemptyset(&none);
    struct timespec timeout = {timeout_ms / 1000, timeout_ms % 1000 * 1000000L};
    pselect(input + 1, &readable, NULL, NULL, timeout_ms < 0 ? NULL : &timeout, &none);

    struct pollfd hang_up = {.fd = input};
    if (ending_signal || poll(&hang_up, 1, 0) > 0)
        return UI_WOKE_TO_QUIT;
    if (stop_asked) {
        stop_asked = 0;
        return UI_WOKE_TO_STOP;
    }
    return UI_WOKE_TO_PLAY;
}

void ui_signals_stop(void)
{
    handle_with(SIGTSTP, SIG_DFL);
    kill(0, SIGTSTP);
    mask(SIG_UNBLOCK, SIGTSTP);
    mask(SIG_BLOCK, SIGTSTP);
    handle_with(SIGTSTP, record_signal);
}

void ui_signals_pass_on(void)
{
    if (!ending_signal || ending_signal == SIGQUIT)
        return;
    handle_with(ending_signal, SIG_DFL);
    raise(ending_signal);
    mask(SIG_UNBLOCK, ending_signal);
}
