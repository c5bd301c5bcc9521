/* Which game to open: all that the command line has to tell the front end. */
#ifndef NONET_GAME_LAUNCH_H
#define NONET_GAME_LAUNCH_H

#include "core/hint/level.h"
#include "core/puzzle/grid.h"

typedef enum {
    GAME_RESUME, /* the last game, or a new one if there is none */
    GAME_NEW,
    GAME_DAILY,
    GAME_OWN, /* one of `puzzles` */
} game_launch_kind;

typedef struct {
    game_launch_kind kind;
    nonet_shape shape;
    nonet_level level;
    bool seeded;
    uint64_t seed;
    const nonet_grid *puzzles;
    int puzzle_count;
    const char *notice; /* something to tell the player about the input, or NULL */
} game_launch;

#endif
