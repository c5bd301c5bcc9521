#include "game/deal.h"

#include <inttypes.h>
#include <stdio.h>

#include "core/generate/generate.h"
#include "core/hint/level.h"
#include "game/bank.h"
#include "game/date.h"

static game_id id_of(uint64_t serial)
{
    game_id id = {""};
    snprintf(id.text, sizeof id.text, "%016" PRIx64, serial);
    return id;
}

bool game_deal(game_state *game, nonet_shape shape, nonet_level level, uint64_t seed,
               uint64_t serial)
{
    nonet_grid givens;
    if (nonet_same_shape(shape, NONET_9X9))
        givens = game_bank_pick(level, seed);
    else if (!nonet_generate_one(
                 &(nonet_generator_options){shape, level, NONET_SYMMETRY_ROTATIONAL}, seed,
                 &givens))
        return false;
    game_start(game, &givens, level);
    game->id = id_of(serial);
    return true;
}

nonet_level game_grade(const nonet_grid *givens)
{
    if (nonet_solve(givens, NULL) != NONET_UNIQUE)
        return NONET_UNGRADED;
    return nonet_grade(givens, NONET_EXTREME);
}

void game_deal_own(game_state *game, const nonet_grid *givens, uint64_t serial)
{
    game_start(game, givens, game_grade(givens));
    game->id = id_of(serial);
    game->own = true;
}

game_id game_daily_id(int day)
{
    game_id id = {""};
    snprintf(id.text, sizeof id.text, "daily-%.10s", game_day_text(day).text);
    return id;
}

void game_deal_daily(game_state *game, int day)
{
    /* As in a newspaper, the week starts gently. Day 0 was a Thursday. */
    static const nonet_level from_monday[] = {NONET_EASY, NONET_EASY, NONET_MEDIUM, NONET_MEDIUM,
                                              NONET_HARD, NONET_HARD, NONET_EXPERT};
    game_deal(game, NONET_9X9, from_monday[(day + 3) % COUNT_OF(from_monday)], (uint64_t)day, 0);
    game->id = game_daily_id(day);
    game->daily = day;
}

nonet_shape game_next_shape(nonet_shape shape, int direction)
{
    static const int sizes[] = {4, 6, 9, 12, 16};
    int index = 0;
    while (index + 1 < COUNT_OF(sizes) && sizes[index] < nonet_shape_size(shape))
        index++;
    return nonet_shape_for(sizes[(index + direction + COUNT_OF(sizes)) % COUNT_OF(sizes)]);
}
