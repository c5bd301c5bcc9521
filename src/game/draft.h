/* Each move edits a copy of the cells; the history works out what changed. */
#ifndef NONET_GAME_DRAFT_H
#define NONET_GAME_DRAFT_H

#include <string.h>

#include "game/game.h"

typedef struct {
    game_cell cells[NONET_MAX_CELLS];
} game_draft;

static inline game_draft game_draft_of(const game_state *game)
{
    game_draft next;
    memcpy(next.cells, game->cells, sizeof next.cells);
    return next;
}

/* `cell` is the one that the move was aimed at, or -1. */
static inline game_status game_commit(game_state *game, game_move_kind kind, int cell,
                                      const game_draft *next)
{
    return game_history_commit(&game->history, (game_move){.kind = kind, .cell = cell}, game->cells,
                               next->cells, game->puzzle.geometry.cell_count);
}

static inline void game_colour_note(game_cell *cell, nonet_set digits, int colour)
{
    for (int each = 1; each <= GAME_COLOURS; each++)
        cell->coloured_notes[each - 1] =
            (cell->coloured_notes[each - 1] & ~digits) | (each == colour ? digits : 0);
}

static inline void game_rule_out(game_cell *cell, nonet_set digits)
{
    cell->notes &= ~digits;
    cell->corner_notes &= ~digits;
    cell->removed |= digits;
}

#endif
