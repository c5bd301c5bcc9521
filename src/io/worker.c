#include "io/worker.h"

#include <poll.h>
#include <unistd.h>

#include "io/system.h"

static bool is_cancelled(void *context)
{
    return ((io_worker *)context)->cancelled;
}

static void *work(void *context)
{
    io_worker *worker = context;
    game_do_task(&worker->copy, worker->task, (nonet_budget){is_cancelled, worker});
    close(worker->pipe[1]);
    return NULL;
}

void io_worker_stop(io_worker *worker)
{
    if (worker->task == GAME_NO_TASK)
        return;
    worker->cancelled = true;
    pthread_join(worker->thread, NULL);
    close(worker->pipe[0]);
    worker->task = GAME_NO_TASK;
}

bool io_worker_start(io_worker *worker, const game_state *game, game_task task)
{
    io_worker_stop(worker);
    if (pipe(worker->pipe) != 0)
        return false;
    worker->task = task;
    worker->copy = *game;
    worker->copy.history = (game_history){0};
    worker->cancelled = false;
    if (io_start_thread(&worker->thread, work, worker))
        return true;
    close(worker->pipe[0]);
    close(worker->pipe[1]);
    worker->task = GAME_NO_TASK;
    return false;
}

/* The thread writes neither the puzzle nor the cells, so they may be read meanwhile. */
bool io_worker_is_doing(const io_worker *worker, const game_state *game, game_task task)
{
    return worker->task == task && game_is_same_task(&worker->copy, game, task);
}

int io_worker_descriptor(const io_worker *worker)
{
    return worker->task == GAME_NO_TASK ? -1 : worker->pipe[0];
}

bool io_worker_collect(io_worker *worker, game_state *game, int wait_ms)
{
    if (poll(&(struct pollfd){.fd = io_worker_descriptor(worker), .events = POLLIN}, 1, wait_ms) <=
        0)
        return false;
    io_worker_stop(worker);
    game_take_analysis(game, &worker->copy);
    return true;
}
