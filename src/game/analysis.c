#include "game/analysis.h"

/* About three seconds: in the game a lower bound is better than half a minute of load. */
#define RATING_WORK (NONET_FULL_WORK / 10)

static uint64_t hash_of_work(const game_state *game)
{
    uint64_t hash = 0;
    for (const game_cell *cell = game->cells; cell < game->cells + game->puzzle.geometry.cell_count;
         cell++)
        hash = nonet_rng_seeded(hash, (uint64_t)cell->digit << 32 | cell->removed).state;
    return hash | 1;
}

game_task game_next_task(const game_state *game, bool for_review)
{
    if (!game->analysis.is_diagnosed)
        return GAME_DIAGNOSE;
    if (for_review && game->verdict == NONET_MULTIPLE &&
        game->analysis.nearest_for != hash_of_work(game))
        return GAME_FIND_NEAREST;
    bool has_rating = game->verdict == NONET_UNIQUE && nonet_is_classic(&game->puzzle);
    return has_rating && !game->analysis.is_rated ? GAME_RATE : GAME_NO_TASK;
}

static bool diagnose(game_state *game, nonet_budget budget)
{
    nonet_position start = nonet_position_of(&game->puzzle);
    nonet_diagnosis diagnosis = nonet_diagnose(&start, budget);
    nonet_level level = game->level;
    if (diagnosis.verdict == NONET_UNIQUE && level == NONET_UNGRADED)
        level = nonet_grade(&game->puzzle, NONET_EXTREME, budget);
    if (diagnosis.verdict == NONET_NO_VERDICT || nonet_is_spent(budget))
        return false;
    game->analysis = (game_analysis){.is_diagnosed = true, .diagnosis = diagnosis};
    game->verdict = diagnosis.verdict;
    game->level = level;
    return true;
}

static bool rate(game_state *game, nonet_budget budget)
{
    nonet_position start = nonet_position_of(&game->puzzle);
    nonet_explainer_rating rating =
        nonet_rate_position(&start, RATING_WORK, NONET_NO_CEILING, budget);
    if (nonet_is_spent(budget))
        return false;
    game->analysis.rating = rating;
    game->analysis.is_rated = true;
    return true;
}

bool game_do_task(game_state *game, game_task task, nonet_budget budget)
{
    if (task != GAME_FIND_NEAREST)
        return task == GAME_DIAGNOSE ? diagnose(game, budget) : rate(game, budget);
    if (!game_find_nearest(game, game->cells, &game->analysis.nearest, budget))
        return false;
    game->analysis.nearest_for = hash_of_work(game);
    return true;
}

bool game_is_same_task(const game_state *game, const game_state *other, game_task task)
{
    return game_same_puzzle(&game->puzzle, &other->puzzle) &&
           (task != GAME_FIND_NEAREST || hash_of_work(game) == hash_of_work(other));
}

void game_take_analysis(game_state *game, const game_state *other)
{
    if (!other->analysis.is_diagnosed || !game_is_same_task(game, other, GAME_DIAGNOSE))
        return;
    game->analysis = other->analysis;
    game->verdict = other->verdict;
    if (game->level == NONET_UNGRADED)
        game->level = other->level;
}

bool game_can_review(const game_state *game)
{
    game_task task = game_next_task(game, true);
    return task == GAME_NO_TASK || task == GAME_RATE;
}

bool game_prepare_review(game_state *game, nonet_budget budget)
{
    while (!game_can_review(game)) {
        if (!game_do_task(game, game_next_task(game, true), budget))
            return false;
    }
    return true;
}
