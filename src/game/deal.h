/* The three ways a new game begins. The caller must game_free each. */
#ifndef GAME_DEAL_H
#define GAME_DEAL_H

#include "game/game.h"

/* `serial` tells this game from every other, even of the same puzzle. A 9x9 comes from the bank.
 * Any other size is generated, and that may fail. */
bool game_deal(game_state *game, nonet_shape shape, nonet_level level, uint64_t seed,
               uint64_t serial);
void game_deal_own(game_state *game, const nonet_grid *givens, uint64_t serial);

/* The same puzzle and id for everyone on a day. */
void game_deal_daily(game_state *game, int day);
game_id game_daily_id(int day);

/* The level of a puzzle with one solution, else NONET_UNGRADED. */
nonet_level game_grade(const nonet_grid *givens);

/* The playable size after this one, or before it for a `direction` of -1; round and round. */
nonet_shape game_next_shape(nonet_shape shape, int direction);

#endif
