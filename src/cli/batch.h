/* Answers the puzzles of a command's inputs, on all threads, in order and in constant memory. */
#ifndef NONET_CLI_BATCH_H
#define NONET_CLI_BATCH_H

#include "cli/output.h"
#include "io/json.h"

/* One entry of the input, to be answered. */
typedef struct {
    const cli_request *request;
    const nonet_entry *entry;   /* a fault is already reported */
    const nonet_puzzle *puzzle; /* the entry's, unless that is a fault */
    nonet_task *task;           /* what the kernel made of it; NULL unless it is a classic 9x9 */
    const char *source;
    cli_output *output;
    nonet_budget budget;      /* spent after --timeout; asking it also prints the answers so far */
    int64_t *solutions_found; /* for the progress bar */
    int threads;              /* that the command may use */
} cli_query;

typedef struct {
    cli_status (*answer)(const cli_query *query); /* called from any thread */
    nonet_task_goal goal;    /* for the kernel, which runs first; or NONET_NO_GOAL */
    int cost;                /* of one answer, roughly, in plain solves */
    bool lines_need_verdict; /* for a puzzle on one line, the goal need only be NONET_VERDICT */
    bool takes_mini;
    bool plain_errors; /* a fault is answered with "error", and `answer` does not see it */
} cli_answerer;

cli_status cli_answer_each(const cli_request *request, const cli_answerer *answerer);

/* Keeps "SOURCE:LINE: MESSAGE" for standard error. */
void cli_remark(const cli_query *query, const char *message);

/* Adds a line to the answer. */
void cli_say(const cli_query *query, const char *line);

/* The same for JSON, which it takes over, and adds a variant's "rules" to. NULL is a lack of
 * memory. */
void cli_say_json(const cli_query *query, json_t *object);

/* Finds solutions within --timeout. Returns their number, up to `limit`, or NONET_UNDECIDED. The
 * first `keep`, at most two, are written to `solutions`; but the second is only sure to be right up
 * to where it differs. */
int64_t cli_find_solutions(const cli_query *query, int64_t limit, nonet_grid *solutions, int keep);

/* Remarks on why the puzzle has no solution; of a classic one, only if the cause is a clash or a
 * pigeonhole. */
void cli_remark_why_none(const cli_query *query);

static inline cli_status cli_status_of(int64_t solution_count)
{
    return solution_count == 1 ? CLI_OK : CLI_NOT_UNIQUE;
}

/* "none", "unique", "multiple" or "timeout". */
const char *cli_outcome_name(int64_t solution_count);

#endif
