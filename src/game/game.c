#include "game/game.h"

void game_start(game_state *game, const nonet_puzzle *puzzle, nonet_level level)
{
    *game = (game_state){.puzzle = *puzzle, .solution = puzzle->givens, .level = level};
    game->verdict = nonet_solve_puzzle(puzzle, &game->solution);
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
    nonet_clash clash;
    return nonet_grid_filled(&grid) == game->puzzle.geometry.cell_count &&
           !nonet_grid_find_clash(&grid, &game->puzzle.geometry, &clash);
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
    if (game->result.outcome != GAME_OPEN || game->history.made == 0 || !game_is_complete(game))
        return false;
    game_outcome outcome = game->aided ? GAME_WON_AIDED : GAME_WON;
    if (game_shows_solution(game))
        outcome = GAME_GIVEN_UP;
    game->result = (game_result){outcome, game->clock_ms, today};
    return true;
}
