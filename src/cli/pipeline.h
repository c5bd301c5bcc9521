/* Work on several threads, delivered in the order it was taken. Every thread does all three parts,
 * so a job stays in one processor's cache, and one thread needs no other. */
#ifndef NONET_CLI_PIPELINE_H
#define NONET_CLI_PIPELINE_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    void *context;
    size_t job_size; /* a job starts zeroed, and is used again after it is delivered */
    int threads;
    int window;                             /* how many jobs may be taken and not yet delivered */
    bool (*take)(void *context, void *job); /* one at a time; false when there is no more work */
    void (*work)(const void *context, void *job);
    bool (*deliver)(void *context, void *job); /* one at a time; false to stop */
    void (*release)(void *job);
} cli_pipeline;

/* Returns false if memory runs out. */
bool cli_run_pipeline(const cli_pipeline *pipeline);

#endif
