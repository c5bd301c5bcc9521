#include "cli/large_count.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "cli/pipeline.h"
#include "core/solve/parts.h"
#include "core/solve/solver.h"
#include "io/system.h"

enum {
    ALONE_MS = 30,
    PARTS_PER_THREAD = 32, /* they differ much in size */
};

/* Set while a count has all the threads. Others go on alone, or threads would multiply. */
static atomic_flag is_spread = ATOMIC_FLAG_INIT;

typedef struct {
    const cli_query *query;
    int64_t limit;
    int64_t spread_ms; /* when to stop counting alone; 0 until the clock is first read */
    bool spreads;

    nonet_position position;
    nonet_count_part *parts;
    int part_count, taken;

    pthread_mutex_t lock; /* guards the rest, and the query's budget */
    int64_t total;
    bool timed_out;
} large_count;

typedef struct {
    large_count *whole;
    const nonet_count_part *part;
    int64_t found, added; /* solutions of the part so far, and those of them in the total */
} job;

static bool is_time_to_spread(void *context)
{
    large_count *c = context;
    int64_t now = io_clock_ms();
    c->spread_ms = c->spread_ms ? c->spread_ms : now + ALONE_MS;
    c->spreads = c->spreads || (now > c->spread_ms && !atomic_flag_test_and_set(&is_spread));
    return c->spreads || nonet_is_spent(c->query->budget);
}

/* Adds the job's latest finds to the total, and returns whether the count is over. */
static bool report(void *context)
{
    job *j = context;
    large_count *c = j->whole;
    pthread_mutex_lock(&c->lock);
    /* A solver that hands over to another starts again, and must first catch up. */
    int64_t more = j->found > j->added ? j->found - j->added : 0;
    j->added += more;
    bool passes_limit = more > (c->limit - c->total) / j->part->copies;
    c->total = passes_limit ? c->limit : c->total + more * j->part->copies;
    *c->query->solutions_found = c->total;
    c->timed_out = c->timed_out || nonet_is_spent(c->query->budget);
    bool is_over = c->timed_out || c->total == c->limit;
    pthread_mutex_unlock(&c->lock);
    return is_over;
}

static bool take(void *context, void *item)
{
    large_count *c = context;
    *(job *)item = (job){c, c->parts + c->taken};
    return c->taken++ < c->part_count;
}

static void work(void *context, void *item, const cli_turn *turn)
{
    (void)turn;
    const large_count *c = context;
    job *j = item;
    if (report(j))
        return;
    nonet_position position = c->position;
    position.grid = j->part->grid;
    nonet_solver_options options = {.limit = (c->limit - 1) / j->part->copies + 1,
                                    .progress = &j->found};
    int64_t count = nonet_find_solutions(&position, &options, (nonet_budget){report, j});
    j->found = count == NONET_UNDECIDED ? j->found : count;
    report(j);
}

/* Returns false if memory runs out. */
static bool count_in_parts(large_count *c, int threads)
{
    int room = threads * PARTS_PER_THREAD;
    c->parts = malloc((size_t)room * sizeof *c->parts);
    if (!c->parts)
        return false;
    c->position = nonet_entry_position(c->query->entry, c->query->puzzle);
    c->part_count = nonet_split_count(&c->position, c->parts, room);
    bool had_memory =
        cli_run_pipeline(&(cli_pipeline){c, sizeof(job), threads, room, take, work, NULL, NULL});
    free(c->parts);
    return had_memory;
}

int64_t cli_count_solutions(const cli_query *query, int64_t limit)
{
    large_count c; /* set field by field: its position is large, and seldom needed */
    c.query = query;
    c.limit = limit;
    c.spread_ms = c.total = c.taken = 0;
    c.spreads = c.timed_out = false;
    cli_query alone = *query;
    alone.budget = query->threads > 1 ? (nonet_budget){is_time_to_spread, &c} : query->budget;
    int64_t count = cli_find_solutions(&alone, limit, NULL, 0);
    if (!c.spreads)
        return count;

    pthread_mutex_init(&c.lock, NULL);
    bool had_memory = count_in_parts(&c, query->threads);
    pthread_mutex_destroy(&c.lock);
    atomic_flag_clear(&is_spread);
    if (!had_memory)
        return cli_find_solutions(query, limit, NULL, 0);
    return c.timed_out && c.total < limit ? NONET_UNDECIDED : c.total;
}
