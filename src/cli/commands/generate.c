#include <stdio.h>

#include "cli/command.h"
#include "core/generate.h"
#include "core/text/writer.h"
#include "io/complain.h"
#include "io/system.h"

cli_status cli_generate(const cli_request *request)
{
    const uint64_t *values = request->values;
    nonet_recipe recipe = {.shape = NONET_CLASSIC,
                           .level = (nonet_level)values[CLI_LEVEL],
                           .symmetry = (nonet_symmetry)values[CLI_SYMMETRY]};
    nonet_format format = (nonet_format)values[CLI_FORMAT];
    uint64_t seed = cli_given(request, CLI_SEED) ? values[CLI_SEED] : io_fresh_seed();

    for (uint64_t i = 0; i < values[CLI_NUMBER] && !ferror(stdout); i++) {
        nonet_rng rng = nonet_rng_seeded(seed, i);
        nonet_grid puzzle;
        if (!nonet_generate(&recipe, &rng, &puzzle)) {
            io_complain("found no such puzzle after many attempts");
            return CLI_BAD_INPUT;
        }
        if (i > 0 && format == NONET_FORMAT_GRID)
            putchar('\n');
        puts(nonet_write(&puzzle, format).text);
    }
    return CLI_OK;
}
