/* Figures about past games, worked out from one record for each game. */
#ifndef NONET_GAME_STATISTICS_H
#define NONET_GAME_STATISTICS_H

#include "game/game.h"

/* Only games of one kind are compared. */
typedef struct {
    int size;
    nonet_set variants; /* as in core/rules/variants.h */
} game_kind;

typedef struct {
    nonet_level level;
    game_kind kind;
    game_result result;
} game_record;

typedef struct {
    int wins;
    int64_t best_ms;
    int64_t median_ms;
} game_times;

typedef struct {
    int played;
    game_times unaided;
    game_times aided;
} game_level_figures;

typedef struct {
    game_kind kind;
    game_kind previous, next; /* among those played, round and round; `kind` if there is no other */
    game_level_figures levels[NONET_LEVEL_COUNT];
    int streak; /* days in a row with an unaided win, up to today or yesterday */
    int best_streak;
} game_statistics;

/* Whether the game belongs in the statistics: it has been played, and has a level. */
bool game_is_in_statistics(const game_state *game);

game_kind game_kind_of(const game_state *game);

static inline bool game_same_kind(game_kind kind, game_kind other)
{
    return kind.size == other.size && kind.variants == other.variants;
}

game_record game_record_of(const game_state *game);

/* The figures are for games of one kind, and the streak for all. Reorders `records`, and
 * overwrites some. */
game_statistics game_statistics_of(game_record *records, int count, game_kind kind, int today);

#endif
