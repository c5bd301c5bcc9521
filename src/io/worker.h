/* Does one task of a game's analysis at a time, on a thread of its own, so that no key has to wait
 * for it. */
#ifndef NONET_IO_WORKER_H
#define NONET_IO_WORKER_H

#include <pthread.h>
#include <stdatomic.h>

#include "game/analysis.h"

/* Starts zeroed. */
typedef struct {
    game_task task;  /* or GAME_NO_TASK */
    game_state copy; /* which the thread works on */
    pthread_t thread;
    atomic_bool cancelled;
    int pipe[2]; /* the thread closes the writing end when it is done */
} io_worker;

/* Drops any other task. Returns false if there is no thread to be had. */
bool io_worker_start(io_worker *worker, const game_state *game, game_task task);

bool io_worker_is_doing(const io_worker *worker, const game_state *game, game_task task);

/* If the task is done within `wait_ms`, gives its result to `game` and returns true. */
bool io_worker_collect(io_worker *worker, game_state *game, int wait_ms);

/* A descriptor that is ready to read once the task is done; or -1 if there is none. */
int io_worker_descriptor(const io_worker *worker);

void io_worker_stop(io_worker *worker);

#endif
