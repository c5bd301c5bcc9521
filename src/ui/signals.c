#include "ui/signals.h"

#include <poll.h>
#include <signal.h>
#include <stddef.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#include "core/base/bits.h"

static volatile sig_atomic_t ending_signal;
static volatile sig_atomic_t stop_asked;
static volatile sig_atomic_t was_continued;
static volatile sig_atomic_t is_writing;

static void record_signal(int number)
{
    if (number == SIGTSTP)
        stop_asked = 1;
    else if (number == SIGCONT)
        was_continued = 1;
    else
        ending_signal = number;
    if (is_writing && ending_signal)
        alarm(1);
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
    pthread_sigmask(how, &set, NULL);
}

static void stop_waiting(int number)
{
    (void)number;
    handle_with((int)ending_signal, SIG_DFL);
    kill(getpid(), (int)ending_signal);
}

void ui_signals_catch(void)
{
    tcdrain(STDOUT_FILENO); /* a job in the background stops here, where it can still be killed */
    static const int caught[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP, SIGCONT};
    for (int i = 0; i < COUNT_OF(caught); i++) {
        struct sigaction before;
        sigaction(caught[i], NULL, &before);
        mask(SIG_BLOCK, caught[i]);
        if (before.sa_handler != SIG_IGN) /* as under nohup */
            handle_with(caught[i], record_signal);
    }
    mask(SIG_BLOCK, SIGWINCH);
    handle_with(SIGALRM, stop_waiting);
    handle_with(SIGXFSZ, SIG_IGN); /* a limit on file size then fails a save, like a full disk */
}

/* pselect runs no handler while a held key keeps input ready. The one for a resize may run only
 * just before the input is read, or that would go unnoticed. */
static void run_handlers(bool for_resize_too)
{
    sigset_t kept;
    sigset_t held;
    sigemptyset(&kept);
    if (!for_resize_too)
        sigaddset(&kept, SIGWINCH);
    pthread_sigmask(SIG_SETMASK, &kept, &held);
    pthread_sigmask(SIG_SETMASK, &held, NULL);
}

bool ui_is_asked_to_end(void)
{
    run_handlers(false);
    if (ending_signal) /* giving the terminal back from the background would stop the job again */
        handle_with(SIGTTOU, SIG_IGN);
    return ending_signal != 0;
}

void ui_signals_while_writing(bool writing)
{
    sigset_t endings;
    sigemptyset(&endings);
    sigaddset(&endings, SIGINT);
    sigaddset(&endings, SIGTERM);
    sigaddset(&endings, SIGHUP);
    is_writing = writing;
    pthread_sigmask(writing ? SIG_UNBLOCK : SIG_BLOCK, &endings, NULL);
    if (ending_signal)
        alarm(writing ? 1 : 0);
}

ui_wake ui_wait(int input, int other, int timeout_ms)
{
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET((unsigned)input, &readable);
    if (other >= 0)
        FD_SET((unsigned)other, &readable);
    sigset_t none;
    sigemptyset(&none);
    if (ending_signal || stop_asked || was_continued)
        timeout_ms = 0;
    struct timespec timeout = {timeout_ms / 1000, timeout_ms % 1000 * 1000000L};
    pselect((input > other ? input : other) + 1, &readable, NULL, NULL,
            timeout_ms < 0 ? NULL : &timeout, &none);
    run_handlers(true);

    struct pollfd terminal = {.fd = input};
    bool has_hung_up = poll(&terminal, 1, 0) > 0 && (terminal.revents & (POLLHUP | POLLERR));
    if (ui_is_asked_to_end() || has_hung_up)
        return UI_WOKE_TO_QUIT;
    if (stop_asked) {
        stop_asked = 0;
        return UI_WOKE_TO_SUSPEND;
    }
    return was_continued ? UI_WOKE_TO_RESUME : UI_WOKE_TO_PLAY;
}

bool ui_await_foreground(int terminal)
{
    while (!ui_is_asked_to_end()) {
        pid_t foreground = tcgetpgrp(terminal);
        if (foreground < 0 || foreground == getpgrp())
            break;
        kill(getpid(), SIGSTOP);
    }
    was_continued = 0;
    return !ending_signal;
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
    int number = (int)ending_signal;
    handle_with(number, SIG_DFL);
    raise(number);
    mask(SIG_UNBLOCK, number);
}
