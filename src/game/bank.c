#include "game/bank.h"

#include "core/format/writer.h"
#include "core/generate/isomorph.h"

/* The files of assets/puzzles, one puzzle a line, which the build turns into arrays. */
#include "puzzles.inc"

static const struct {
    const char *lines;
    int length;
} banks[NONET_LEVEL_COUNT] = {
    [NONET_EASY] = {easy_txt, sizeof easy_txt},
    [NONET_MEDIUM] = {medium_txt, sizeof medium_txt},
    [NONET_HARD] = {hard_txt, sizeof hard_txt},
    [NONET_EXPERT] = {expert_txt, sizeof expert_txt},
    [NONET_MASTER] = {master_txt, sizeof master_txt},
    [NONET_EXTREME] = {extreme_txt, sizeof extreme_txt},
};

static int line_length(void)
{
    return nonet_shape_cells(NONET_9X9) + 1;
}

int game_bank_count(nonet_level level)
{
    return banks[level].length / line_length();
}

nonet_grid game_bank_at(nonet_level level, int index)
{
    nonet_grid puzzle = {.shape = NONET_9X9};
    int offset = index * line_length();
    nonet_grid_from_symbols(banks[level].lines + offset, NONET_9X9, &puzzle);
    return puzzle;
}

nonet_grid game_bank_pick(nonet_level level, uint64_t seed)
{
    nonet_rng rng = nonet_rng_seeded(seed, level);
    nonet_grid puzzle = game_bank_at(level, nonet_rng_below(&rng, game_bank_count(level)));
    nonet_position position = nonet_position_of(&puzzle);
    nonet_random_isomorph(&position, &rng);
    return position.givens;
}
