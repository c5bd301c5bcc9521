#include "game/game.h"

#include <stdlib.h>
#include <string.h>

#include "core/base/buffer.h"
#include "core/puzzle/violation.h"

bool game_cells_equal(const game_cell *cell, const game_cell *other)
{
    return cell->digit == other->digit && cell->by == other->by && cell->notes == other->notes &&
           cell->removed == other->removed && cell->corner_notes == other->corner_notes &&
           cell->colour == other->colour &&
           memcmp(cell->coloured_notes, other->coloured_notes, sizeof cell->coloured_notes) == 0;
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

game_status game_history_add(game_history *history, game_move move, game_cell *cells,
                             const game_change *changes, int count)
{
    move.first = move.end = history->made > 0 ? history->moves[history->made - 1].end : 0;
    if (!make_room(history, move.first + count + 1))
        return GAME_NO_MEMORY;
    for (const game_change *change = changes; change < changes + count; change++) {
        if (!game_cells_equal(&cells[change->cell], &change->after))
            history->changes[move.end++] =
                (game_change){change->cell, cells[change->cell], change->after};
    }
    if (move.end == move.first && move.kind != GAME_BOOKMARK)
        return GAME_UNCHANGED;

    move.serial = ++history->last_serial;
    history->moves[history->made] = move;
    history->count = history->made + 1;
    game_history_redo(history, cells);
    return GAME_MOVED;
}

game_status game_history_commit(game_history *history, game_move move, game_cell *cells,
                                const game_cell *next, int cell_count)
{
    game_change changes[NONET_MAX_CELLS];
    for (int cell = 0; cell < cell_count; cell++)
        changes[cell] = (game_change){.cell = cell, .after = next[cell]};
    return game_history_add(history, move, cells, changes, cell_count);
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

const game_change *game_change_of(const game_history *history, const game_move *move, int cell)
{
    for (int i = move->first; i < move->end; i++) {
        if (history->changes[i].cell == cell)
            return &history->changes[i];
    }
    return NULL;
}

void game_history_free(game_history *history)
{
    free(history->moves);
    free(history->changes);
    *history = (game_history){0};
}

void game_start(game_state *game, const nonet_puzzle *puzzle, nonet_level level)
{
    *game = (game_state){.puzzle = *puzzle,
                         .level = level,
                         .verdict = level == NONET_UNGRADED ? NONET_NO_VERDICT : NONET_UNIQUE};
}

void game_free(game_state *game)
{
    game_history_free(&game->history);
}

nonet_grid game_grid(const game_state *game)
{
    nonet_grid grid = {.shape = game->puzzle.givens.shape};
    for (int cell = 0; cell < game->puzzle.geometry.cell_count; cell++)
        grid.cells[cell] = (uint8_t)game_digit(game, cell);
    return grid;
}

nonet_position game_position(const game_state *game)
{
    nonet_position position = {.puzzle = &game->puzzle, .grid = game_grid(game)};
    for (int cell = 0; cell < game->puzzle.geometry.cell_count; cell++)
        position.removed[cell] = game->cells[cell].removed;
    return position;
}

bool game_is_complete(const game_state *game)
{
    nonet_grid grid = game_grid(game);
    return nonet_grid_filled(&grid) == game->puzzle.geometry.cell_count &&
           !nonet_say_violation(&game->puzzle, &grid, NONET_FROM_ONE).text[0];
}

bool game_shows_solution(const game_state *game)
{
    const game_history *history = &game->history;
    return history->made > 0 && history->moves[history->made - 1].kind == GAME_SOLVE;
}

int game_digits_left(const game_state *game, int digit)
{
    int left = game->puzzle.geometry.size;
    for (int cell = 0; cell < game->puzzle.geometry.cell_count; cell++)
        left -= game_digit(game, cell) == digit;
    return left > 0 ? left : 0;
}

bool game_set_result(game_state *game, int today)
{
    game_outcome outcome = game->aided ? GAME_WON_AIDED : GAME_WON;
    if (game_shows_solution(game))
        outcome = GAME_GIVEN_UP;
    if (!game_supersedes(outcome, game->result.outcome) || game->history.made == 0 ||
        !game_is_complete(game))
        return false;
    game->result = (game_result){outcome, game->clock_ms, today};
    return true;
}
