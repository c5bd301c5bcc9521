#include "game/moves.h"

#include <string.h>

#include "game/review.h"

/* Each move edits a copy of the cells; the history works out what changed. */
typedef struct {
    game_cell cells[NONET_MAX_CELLS];
} draft;

static draft draft_of(const game_state *game)
{
    draft next;
    memcpy(next.cells, game->cells, sizeof next.cells);
    return next;
}

static game_status commit(game_state *game, game_move_kind kind, int cell, const draft *next)
{
    return game_history_commit(&game->history, (game_move){.kind = kind, .cell = cell}, game->cells,
                               next->cells, game->puzzle.geometry.cell_count);
}

static void write_digit(draft *next, int cell, int digit, game_author by)
{
    next->cells[cell].digit = digit;
    next->cells[cell].by = by;
}

/* The notes go without being ruled out: they are possible again if the digit is erased. */
static void clean_peers(const game_state *game, draft *next, int cell, int digit)
{
    nonet_grid grid = game_grid(game);
    if (nonet_has(nonet_digits_seen(&grid, &game->puzzle.geometry, cell), digit))
        return;
    for (int peer = 0; peer < game->puzzle.geometry.cell_count; peer++) {
        if (nonet_sees(&game->puzzle.geometry, cell, peer))
            next->cells[peer].notes &= ~nonet_bit(digit);
    }
}

game_status game_enter(game_state *game, int cell, int digit, bool clean)
{
    if (game_is_given(game, cell) || game->cells[cell].digit == digit)
        return GAME_UNCHANGED;
    draft next = draft_of(game);
    write_digit(&next, cell, digit, GAME_BY_PLAYER);
    if (clean)
        clean_peers(game, &next, cell, digit);
    return commit(game, GAME_ENTER, cell, &next);
}

game_status game_erase(game_state *game, int cell)
{
    draft next = draft_of(game);
    if (next.cells[cell].digit)
        write_digit(&next, cell, 0, GAME_BY_PLAYER);
    else
        next.cells[cell] = (game_cell){0};
    return commit(game, GAME_ERASE, cell, &next);
}

static void rule_out(game_cell *cell, nonet_set digits)
{
    cell->notes &= ~digits;
    cell->removed |= digits;
}

game_status game_toggle_note(game_state *game, int cell, int digit)
{
    if (game_digit(game, cell))
        return GAME_UNCHANGED;
    draft next = draft_of(game);
    if (nonet_has(next.cells[cell].notes, digit)) {
        rule_out(&next.cells[cell], nonet_bit(digit));
    } else {
        next.cells[cell].notes |= nonet_bit(digit);
        next.cells[cell].removed &= ~nonet_bit(digit);
    }
    return commit(game, GAME_TOGGLE_NOTE, cell, &next);
}

game_status game_fill_notes(game_state *game)
{
    nonet_position position = game_position(game);
    nonet_board board;
    nonet_board_init(&board, &position);

    draft next = draft_of(game);
    for (int cell = 0; cell < game->puzzle.geometry.cell_count; cell++) {
        if (!game_digit(game, cell))
            next.cells[cell].notes = board.candidates[cell];
    }
    return commit(game, GAME_FILL_NOTES, -1, &next);
}

game_status game_clear_notes(game_state *game)
{
    draft next = draft_of(game);
    for (int cell = 0; cell < game->puzzle.geometry.cell_count; cell++)
        next.cells[cell].notes = next.cells[cell].removed = 0;
    return commit(game, GAME_CLEAR_NOTES, -1, &next);
}

game_status game_apply_step(game_state *game, const nonet_step *step, bool clean)
{
    draft next = draft_of(game);
    int placed = -1;
    for (int i = 0; i < step->highlight_count; i++) {
        const nonet_highlight *highlight = &step->highlights[i];
        if (highlight->role == NONET_ELIMINATE)
            rule_out(&next.cells[highlight->cell], highlight->digits);
        if (highlight->role != NONET_PLACE)
            continue;
        placed = highlight->cell;
        write_digit(&next, placed, nonet_lowest(highlight->digits), GAME_BY_HINT);
        if (clean)
            clean_peers(game, &next, placed, nonet_lowest(highlight->digits));
    }
    return commit(game, GAME_HINT, placed, &next);
}

game_status game_fix_mistakes(game_state *game)
{
    game_review review = game_review_of(game);
    draft next = draft_of(game);
    for (int cell = 0; cell < game->puzzle.geometry.cell_count; cell++) {
        if (review.mistakes[cell] == GAME_NO_MISTAKE)
            continue;
        game_cell *fixed = &next.cells[cell];
        nonet_set true_digit = nonet_bit(review.solution.cells[cell]);
        write_digit(&next, cell, 0, GAME_BY_PLAYER);
        fixed->notes |= fixed->removed & true_digit;
        fixed->removed &= ~true_digit;
    }
    return commit(game, GAME_HINT, -1, &next);
}

game_status game_solve(game_state *game)
{
    if (game->verdict == NONET_NONE)
        return GAME_UNCHANGED;
    game_review review = game_review_of(game);
    draft next = draft_of(game);
    for (int cell = 0; cell < game->puzzle.geometry.cell_count; cell++) {
        int digit = game_digit(game, cell);
        if (digit != review.solution.cells[cell])
            write_digit(&next, cell, review.solution.cells[cell],
                        digit ? GAME_BY_CORRECTION : GAME_BY_SOLVER);
    }
    return commit(game, GAME_SOLVE, -1, &next);
}

game_status game_restart(game_state *game)
{
    return commit(game, GAME_RESTART, -1, &(draft){0});
}

game_status game_go_back(game_state *game, nonet_budget budget)
{
    draft next = draft_of(game);
    game_history past = game->history; /* undoing on a copy leaves the real history as it is */
    while (past.made > 0) {
        nonet_grid solution;
        if (!game_find_nearest(game, next.cells, &solution, budget))
            return GAME_CANCELLED;
        game_review review = game_review_against(game, next.cells, &solution);
        if (game_mistake_count(&review) == 0)
            break;
        game_history_undo(&past, next.cells);
    }
    return commit(game, GAME_GO_BACK, -1, &next);
}
