/* Work on several threads, delivered in the order it was taken. Every thread does all three parts,
 * so a job stays in one processor's cache, and one thread needs no other. */
#ifndef NONET_CLI_PIPELINE_H
#define NONET_CLI_PIPELINE_H

#include <stdbool.h>
#include <stddef.h>

/* A job's place in the order. */
typedef struct cli_turn cli_turn;

/* Whether all earlier jobs are delivered. Then nothing else is until this job is done, so `work`
 * may deliver what it has so far. */
bool cli_is_next(const cli_turn *turn);

typedef struct {
    void *context;
    size_t job_size; /* a job starts zeroed, and is used again after it is delivered */
    int threads;
    int window;                             /* how many jobs may be taken and not yet delivered */
    bool (*take)(void *context, void *job); /* one at a time; false when there is no more work */
    void (*work)(void *context, void *job, const cli_turn *turn);
    bool (*deliver)(void *context, void *job); /* one at a time; false to stop; or NULL */
    void (*release)(void *job);                /* or NULL */
} cli_pipeline;

/* Returns false if memory runs out. */
bool cli_run_pipeline(const cli_pipeline *pipeline);

#endif
