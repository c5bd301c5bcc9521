#include "core/generate.h"
#include "cli/pipeline.h"
#include "cli/printer.h"
#include "cli/writing.h"
#include "game/lesson.h"
#include "io/complain.h"
#include "io/system.h"

enum {
    ROUNDS_PER_STAND_IN = 4,
    PATIENCE_WITH_BANK = 6 * ROUNDS_PER_STAND_IN, /* if it has none to offer, nor will chance */
};

/* One round of the generator. */
typedef struct {
    uint64_t round;
    nonet_buffer cells; /* of one puzzle after another */
    uint64_t count, wanted;
} job;

typedef struct {
    nonet_recipe recipe;
    const nonet_format *format;
    uint64_t seed;
    uint64_t wanted, written;
    uint64_t next_round;
    int barren_rounds; /* in a row */
    cli_output output;
    cli_printer printer;
} order;

static bool take(void *context, void *item)
{
    order *o = context;
    job *j = item;
    *j = (job){o->next_round++, j->cells, .wanted = o->wanted};
    nonet_buffer_clear(&j->cells);
    return true;
}

static bool keep(const nonet_grid *puzzle, void *item)
{
    job *j = item;
    nonet_buffer_add(&j->cells, puzzle->cells, (size_t)nonet_shape_cells(puzzle->shape));
    return ++j->count < j->wanted;
}

/* Some techniques turn up in one puzzle of thousands. Then the bank stands in, where it can. */
static bool bank_suits(const nonet_recipe *recipe)
{
    return recipe->technique && !recipe->most_rating && recipe->level == NONET_UNGRADED &&
           recipe->symmetry == NONET_SYMMETRY_NONE &&
           nonet_same_shape(recipe->shape, NONET_CLASSIC);
}

static void work(const void *context, void *item)
{
    const order *o = context;
    job *j = item;
    if (!nonet_generate_round(&o->recipe, o->seed, j->round, keep, j))
        j->cells.failed = true;
    nonet_rng rng = nonet_rng_seeded(~o->seed, j->round);
    nonet_grid puzzle;
    if (j->count == 0 && (j->round + 1) % ROUNDS_PER_STAND_IN == 0 && bank_suits(&o->recipe) &&
        game_example_puzzle(o->recipe.technique, &rng, &puzzle))
        keep(&puzzle, j);
}

static bool deliver(void *context, void *item)
{
    order *o = context;
    const job *j = item;
    cli_output_clear(&o->output);
    o->output.text.failed = j->cells.failed;
    for (uint64_t i = 0; i < j->count && o->written < o->wanted && !j->cells.failed;
         i++, o->written++) {
        const uint8_t *cells =
            (const uint8_t *)j->cells.bytes + i * (size_t)nonet_shape_cells(o->recipe.shape);
        cli_write_sheet(&o->output, o->format, &(nonet_sheet){o->recipe.shape, .cells = cells});
    }
    o->barren_rounds = j->count > 0 ? 0 : o->barren_rounds + 1;
    bool gives_up =
        o->barren_rounds ==
        (bank_suits(&o->recipe) ? PATIENCE_WITH_BANK : nonet_generator_patience(&o->recipe));
    if (gives_up) {
        cli_output_note(&o->output, "generate", 0, "found no such puzzle after many attempts");
        o->output.status = CLI_BAD_INPUT;
    }
    return cli_print(&o->printer, &o->output, (int64_t)o->written,
                     (double)o->written / (double)o->wanted) &&
           !gives_up && o->written < o->wanted;
}

static void release(void *item)
{
    nonet_buffer_free(&((job *)item)->cells);
}

static nonet_recipe recipe_of(const cli_request *request)
{
    nonet_recipe recipe = {.shape = cli_shape(request),
                           .level = (nonet_level)request->values[CLI_LEVEL],
                           .symmetry = (nonet_symmetry)request->values[CLI_SYMMETRY],
                           .technique = cli_technique(request),
                           .least_rating = (int)(request->values[CLI_RATING] / CLI_RATING_RADIX),
                           .most_rating = (int)(request->values[CLI_RATING] % CLI_RATING_RADIX)};
    if ((recipe.technique || recipe.most_rating) && !cli_given(request, CLI_LEVEL))
        recipe.level = NONET_UNGRADED;
    return recipe;
}

cli_status cli_generate(const cli_request *request)
{
    order o = {.recipe = recipe_of(request),
               .format = cli_format(request),
               .seed = cli_given(request, CLI_SEED) ? request->values[CLI_SEED] : io_fresh_seed(),
               .wanted = request->values[CLI_NUMBER]};
    nonet_phrase impossible = nonet_recipe_objection(&o.recipe);
    const char *objection =
        impossible.text[0] ? impossible.text : nonet_format_objection(o.format, o.recipe.shape);
    if (objection) {
        io_complain("%s", objection);
        return CLI_BAD_INPUT;
    }
    int threads = cli_threads(request);
    o.printer = cli_printer_start();
    bool had_memory = cli_run_pipeline(
        &(cli_pipeline){&o, sizeof(job), threads, 2 * threads, take, work, deliver, release});
    cli_output_free(&o.output);
    return cli_printer_finish(&o.printer, had_memory);
}
