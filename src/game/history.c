#include "game/history.h"

#include <stdlib.h>

#include "core/base/buffer.h"

bool game_cells_equal(const game_cell *cell, const game_cell *other)
{
    return cell->digit == other->digit && cell->by == other->by && cell->notes == other->notes &&
           cell->removed == other->removed;
}

static bool make_room(game_history *history, int change_count)
{
    game_move *moves =
        nonet_reserve(history->moves, &history->move_capacity, history->made + 1, sizeof *moves);
    if (moves)
        history->moves = moves;
    game_change *changes =
        nonet_reserve(history->changes, &history->change_capacity, change_count, sizeof *changes);
    if (changes)
        history->changes = changes;
    return moves && changes;
}

game_status game_history_commit(game_history *history, game_move move, game_cell *cells,
                                const game_cell *next, int cell_count)
{
    move.first = move.end = history->made > 0 ? history->moves[history->made - 1].end : 0;
    if (!make_room(history, move.first + cell_count))
        return GAME_NO_MEMORY;

    for (int cell = 0; cell < cell_count; cell++) {
        if (!game_cells_equal(&cells[cell], &next[cell]))
            history->changes[move.end++] = (game_change){cell, cells[cell], next[cell]};
    }
    if (move.end == move.first)
        return GAME_UNCHANGED;

    move.serial = ++history->last_serial;
    history->moves[history->made] = move;
    history->count = history->made + 1;
    game_history_redo(history, cells);
    return GAME_MOVED;
}

const game_move *game_history_undo(game_history *history, game_cell *cells)
{
    if (history->made == 0)
        return NULL;
    const game_move *move = &history->moves[--history->made];
    for (int i = move->first; i < move->end; i++)
        cells[history->changes[i].cell] = history->changes[i].before;
    return move;
}

const game_move *game_history_redo(game_history *history, game_cell *cells)
{
    if (history->made == history->count)
        return NULL;
    const game_move *move = &history->moves[history->made++];
    for (int i = move->first; i < move->end; i++)
        cells[history->changes[i].cell] = history->changes[i].after;
    return move;
}

void game_history_free(game_history *history)
{
    free(history->moves);
    free(history->changes);
    *history = (game_history){0};
}
