#include "cli/collection.h"

#include <inttypes.h>

#include "cli/source.h"
#include "core/base/buffer.h"
#include "io/complain.h"

typedef struct {
    cli_collection all;
    cli_source source;
    bool full;
} collector;

static void report(collector *c, int64_t line, const char *fault)
{
    nonet_phrase place = line > 0 ? nonet_phrase_of(":%" PRId64, line) : (nonet_phrase){""};
    io_complain("%s%s: %s", c->source.name, place.text, fault);
    if (c->all.status == CLI_OK)
        c->all.first_fault = line > 0
                                 ? nonet_phrase_of("Line %" PRId64 " was skipped: %s.", line, fault)
                                 : nonet_phrase_of("The rest was skipped: %s.", fault);
    c->all.status = CLI_BAD_INPUT;
}

static bool answers(const nonet_entry *entry, const nonet_grid *puzzle)
{
    bool agrees = nonet_same_shape(entry->shape, puzzle->shape);
    for (int cell = 0; agrees && cell < nonet_shape_cells(entry->shape); cell++)
        agrees = entry->cells[cell] &&
                 (!puzzle->cells[cell] || puzzle->cells[cell] == entry->cells[cell]);
    return agrees;
}

static void collect(const nonet_entry *entry, void *context)
{
    collector *c = context;
    cli_collection *all = &c->all;
    if (entry->fault) {
        report(c, entry->line, entry->fault);
        return;
    }
    if (c->full || (all->count > 0 && answers(entry, &all->puzzles[all->count - 1])))
        return;
    nonet_grid *grown =
        all->count < CLI_MAX_COLLECTED
            ? nonet_reserve(all->puzzles, &all->capacity, all->count + 1, sizeof *grown)
            : NULL;
    c->full = !grown;
    if (c->full) {
        report(c, entry->line,
               nonet_phrase_of("there is room only for the first %d puzzles", all->count).text);
        return;
    }
    all->puzzles = grown;
    all->puzzles[all->count++] = nonet_entry_grid(entry);
}

cli_collection cli_collect(const cli_request *request)
{
    collector c = {0};
    cli_source_open(&c.source, request, false, collect, &c);
    while (!c.full && cli_source_step(&c.source, true) != CLI_AT_END)
        continue;
    cli_source_close(&c.source);
    return c.all;
}
