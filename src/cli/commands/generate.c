#include <stdio.h>

#include "cli/command.h"
#include "core/generate.h"
#include "core/text/writer.h"
#include "game/lesson.h"
#include "io/complain.h"
#include "io/system.h"

/* Some techniques turn up in one puzzle of thousands. Then the bank stands in, where it can. */
static bool make(nonet_recipe recipe, nonet_rng *rng, nonet_grid *puzzle)
{
    bool bank_suits = recipe.level == NONET_UNGRADED && recipe.symmetry == NONET_SYMMETRY_NONE;
    recipe.attempts = bank_suits ? 500 : 0;
    return nonet_generate(&recipe, rng, puzzle) ||
           (bank_suits && game_example_puzzle(recipe.technique, rng, puzzle));
}

cli_status cli_generate(const cli_request *request)
{
    const uint64_t *values = request->values;
    nonet_recipe recipe = {.shape = NONET_CLASSIC,
                           .level = (nonet_level)values[CLI_LEVEL],
                           .symmetry = (nonet_symmetry)values[CLI_SYMMETRY],
                           .technique = cli_technique(request)};
    if (recipe.technique && !cli_given(request, CLI_LEVEL))
        recipe.level = NONET_UNGRADED;
    if (recipe.technique && recipe.technique->level > recipe.level) {
        io_complain("no %s puzzle needs %s, which is %s", nonet_level_name(recipe.level),
                    recipe.technique->id, nonet_level_name(recipe.technique->level));
        return CLI_BAD_INPUT;
    }
    nonet_format format = (nonet_format)values[CLI_FORMAT];
    uint64_t seed = cli_given(request, CLI_SEED) ? values[CLI_SEED] : io_fresh_seed();

    for (uint64_t i = 0; i < values[CLI_NUMBER] && !ferror(stdout); i++) {
        nonet_rng rng = nonet_rng_seeded(seed, i);
        nonet_grid puzzle;
        if (!make(recipe, &rng, &puzzle)) {
            io_complain("found no such puzzle after many attempts");
            return CLI_BAD_INPUT;
        }
        if (i > 0 && format == NONET_FORMAT_GRID)
            putchar('\n');
        puts(nonet_write(&puzzle, format).text);
    }
    return CLI_OK;
}
