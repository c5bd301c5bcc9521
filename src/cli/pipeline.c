#include "cli/pipeline.h"

#include <stdint.h>
#include <stdlib.h>

#include "io/system.h"

typedef struct {
    const cli_pipeline *plan;

    pthread_mutex_t taking; /* may be held while waiting for input; guards the next three */
    int64_t taken;
    int threads;
    bool exhausted;

    pthread_mutex_t sharing; /* guards the rest */
    pthread_cond_t room;
    void **finished; /* a ring, by the order of taking */
    void **spare;    /* a stack, so that the job used next is the one still in the cache */
    int spare_count;
    int job_count;
    int64_t delivered;
    bool delivering;
    bool stopped;
} pool;

struct cli_turn {
    pool *pool;
    int64_t ticket;
};

bool cli_is_next(const cli_turn *turn)
{
    pthread_mutex_lock(&turn->pool->sharing);
    bool is_next = turn->pool->delivered == turn->ticket && !turn->pool->stopped;
    pthread_mutex_unlock(&turn->pool->sharing);
    return is_next;
}

/* NULL if the work has stopped, or there is no memory for even one job. */
static void *free_job(pool *p)
{
    pthread_mutex_lock(&p->sharing);
    void *job = NULL;
    if (p->spare_count == 0 && p->job_count < p->plan->window) {
        job = calloc(1, p->plan->job_size);
        p->job_count += job != NULL;
    }
    while (!job && p->job_count > 0 && p->spare_count == 0 && !p->stopped)
        pthread_cond_wait(&p->room, &p->sharing);
    if (job)
        p->spare[p->spare_count++] = job;
    job = p->spare_count > 0 && !p->stopped ? p->spare[--p->spare_count] : NULL;
    pthread_mutex_unlock(&p->sharing);
    return job;
}

/* Returns NULL at the end. `wants_help` is set if a further thread may start. */
static void *take_job(pool *p, int64_t *ticket, bool *wants_help)
{
    pthread_mutex_lock(&p->taking);
    void *job = p->exhausted ? NULL : free_job(p);
    if (job && !p->plan->take(p->plan->context, job)) {
        pthread_mutex_lock(&p->sharing);
        p->spare[p->spare_count++] = job;
        pthread_mutex_unlock(&p->sharing);
        job = NULL;
    }
    p->exhausted = !job;
    *ticket = p->taken++;
    *wants_help = *wants_help && job && p->threads++ < p->plan->threads;
    pthread_mutex_unlock(&p->taking);
    return job;
}

/* No thread waits to deliver: the one that finishes the oldest job delivers all that are ready. */
static void finish_job(pool *p, void *job, int64_t ticket)
{
    pthread_mutex_lock(&p->sharing);
    p->finished[ticket % p->plan->window] = job;
    while (!p->delivering && (job = p->finished[p->delivered % p->plan->window])) {
        bool goes_on = !p->stopped;
        p->delivering = true;
        pthread_mutex_unlock(&p->sharing);
        goes_on = goes_on && (!p->plan->deliver || p->plan->deliver(p->plan->context, job));
        pthread_mutex_lock(&p->sharing);
        p->delivering = false;
        p->stopped = !goes_on;
        p->finished[p->delivered++ % p->plan->window] = NULL;
        p->spare[p->spare_count++] = job;
        pthread_cond_signal(&p->room);
    }
    pthread_mutex_unlock(&p->sharing);
}

/* Each worker that finds a job starts the next one, so a small input starts few threads. */
static void *run_worker(void *context)
{
    pool *p = context;
    pthread_t helper;
    int64_t ticket;
    bool wants_help = true;
    void *job = take_job(p, &ticket, &wants_help);
    bool has_helper = wants_help && io_start_thread(&helper, run_worker, p);
    for (; job; job = take_job(p, &ticket, &(bool){false})) {
        p->plan->work(p->plan->context, job, &(cli_turn){p, ticket});
        finish_job(p, job, ticket);
    }
    if (has_helper)
        pthread_join(helper, NULL);
    return NULL;
}

bool cli_run_pipeline(const cli_pipeline *pipeline)
{
    pool p = {.plan = pipeline,
              .threads = 1,
              .taking = PTHREAD_MUTEX_INITIALIZER,
              .sharing = PTHREAD_MUTEX_INITIALIZER,
              .room = PTHREAD_COND_INITIALIZER,
              .finished = calloc((size_t)pipeline->window, sizeof *p.finished),
              .spare = calloc((size_t)pipeline->window, sizeof *p.spare)};
    if (p.finished && p.spare)
        run_worker(&p);
    for (int i = 0; i < p.spare_count; i++) {
        if (pipeline->release)
            pipeline->release(p.spare[i]);
        free(p.spare[i]);
    }
    free(p.finished);
    free(p.spare);
    return p.job_count > 0;
}
