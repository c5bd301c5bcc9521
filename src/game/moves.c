#include "game/moves.h"

#include "game/draft.h"
#include "game/review.h"

static void write_digit(game_draft *next, int cell, int digit, game_author by)
{
    next->cells[cell].digit = digit;
    next->cells[cell].by = by;
}

/* The notes go without being ruled out: they are possible again if the digit is erased. */
static void clean_peers(const game_state *game, game_draft *next, int cell, int digit)
{
    nonet_grid grid = game_grid(game);
    if (nonet_has(nonet_digits_seen(&grid, &game->puzzle.geometry, cell), digit))
        return;
    for (int peer = 0; peer < game->puzzle.geometry.cell_count; peer++) {
        if (nonet_sees(&game->puzzle.geometry, cell, peer)) {
            next->cells[peer].notes &= ~nonet_bit(digit);
            next->cells[peer].corner_notes &= ~nonet_bit(digit);
        }
    }
}

static nonet_set notes_of(const game_cell *cell, bool corner)
{
    return corner ? cell->corner_notes : cell->notes;
}

/* Whether the cell lacks the note only because a digit stood in its way, when notes were cleaned up
 * or filled in. The latest move that bears on it decides. */
static bool is_withheld(const game_state *game, int cell, int digit, bool corner)
{
    for (int made = game->history.made; made > 0; made--) {
        const game_move *move = &game->history.moves[made - 1];
        if (move->kind == GAME_FILL_NOTES && !corner)
            return game->cells[cell].notes != 0;
        if (move->kind == GAME_CLEAR_NOTES || move->kind == GAME_RESTART)
            return false;
        const game_change *change = game_change_of(&game->history, move, cell);
        if (!change)
            continue;
        if (move->kind == GAME_ERASE && game_cells_equal(&change->after, &(game_cell){0}))
            return false;
        if (nonet_has(notes_of(&change->before, corner) & ~notes_of(&change->after, corner), digit))
            return move->kind == GAME_ENTER || move->kind == GAME_HINT;
    }
    return false;
}

/* Takes the digit out of the cell, and gives its peers back the notes that it cost them. */
static void lift_digit(const game_state *game, game_draft *next, int cell)
{
    const nonet_geometry *geometry = &game->puzzle.geometry;
    int digit = next->cells[cell].digit;
    if (!digit)
        return;
    write_digit(next, cell, 0, GAME_BY_PLAYER);
    nonet_grid grid = game->puzzle.givens;
    for (int each = 0; each < geometry->cell_count; each++)
        grid.cells[each] |= (uint8_t)next->cells[each].digit;
    for (int peer = 0; peer < geometry->cell_count; peer++) {
        game_cell *other = &next->cells[peer];
        if (!nonet_sees(geometry, cell, peer) || game_is_given(game, peer) ||
            nonet_has(other->removed | nonet_digits_seen(&grid, geometry, peer), digit))
            continue;
        other->notes |= is_withheld(game, peer, digit, false) ? nonet_bit(digit) : 0;
        other->corner_notes |= is_withheld(game, peer, digit, true) ? nonet_bit(digit) : 0;
    }
}

game_status game_enter(game_state *game, int cell, int digit, bool clean)
{
    if (game_is_given(game, cell) || game->cells[cell].digit == digit)
        return GAME_UNCHANGED;
    game_draft next = game_draft_of(game);
    lift_digit(game, &next, cell);
    write_digit(&next, cell, digit, GAME_BY_PLAYER);
    if (clean)
        clean_peers(game, &next, cell, digit);
    return game_commit(game, GAME_ENTER, cell, &next);
}

game_status game_erase(game_state *game, const game_selection *selection)
{
    game_draft next = game_draft_of(game);
    for (int i = 0; i < selection->count; i++) {
        int cell = selection->cells[i];
        if (next.cells[cell].digit)
            lift_digit(game, &next, cell);
        else
            next.cells[cell] = (game_cell){0};
    }
    return game_commit(game, GAME_ERASE, selection->cells[0], &next);
}

game_status game_apply_hint(game_state *game, const nonet_board *before, const nonet_board *after,
                            int placed, bool clean)
{
    game_draft next = game_draft_of(game);
    const nonet_geometry *geometry = after->geometry;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        int digit = after->grid.cells[cell];
        if (!digit || game_digit(game, cell))
            continue;
        write_digit(&next, cell, digit, GAME_BY_HINT);
        if (clean)
            clean_peers(game, &next, cell, digit);
    }
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        nonet_set gone = before->candidates[cell] & ~after->candidates[cell] &
                         ~nonet_digits_seen(&after->grid, geometry, cell);
        if (!gone || next.cells[cell].digit)
            continue;
        if (!next.cells[cell].notes) /* else nothing would show for it */
            next.cells[cell].notes = after->candidates[cell];
        game_rule_out(&next.cells[cell], gone);
    }
    return game_commit(game, GAME_HINT, placed, &next);
}

game_status game_fix_mistakes(game_state *game)
{
    game_review review = game_review_of(game);
    game_draft next = game_draft_of(game);
    for (int cell = 0; cell < game->puzzle.geometry.cell_count; cell++) {
        if (review.mistakes[cell] == GAME_NO_MISTAKE)
            continue;
        game_cell *fixed = &next.cells[cell];
        nonet_set true_digit = nonet_bit(review.solution.cells[cell]);
        lift_digit(game, &next, cell);
        fixed->notes |= fixed->removed & true_digit;
        fixed->removed &= ~true_digit;
    }
    return game_commit(game, GAME_HINT, -1, &next);
}

game_status game_solve(game_state *game)
{
    if (game->verdict == NONET_NONE)
        return GAME_UNCHANGED;
    game_review review = game_review_of(game);
    game_draft next = game_draft_of(game);
    for (int cell = 0; cell < game->puzzle.geometry.cell_count; cell++) {
        int digit = game_digit(game, cell);
        if (digit != review.solution.cells[cell])
            write_digit(&next, cell, review.solution.cells[cell],
                        digit ? GAME_BY_CORRECTION : GAME_BY_SOLVER);
    }
    return game_commit(game, GAME_SOLVE, -1, &next);
}

game_status game_restart(game_state *game)
{
    return game_commit(game, GAME_RESTART, -1, &(game_draft){0});
}

game_status game_go_back(game_state *game, nonet_budget budget)
{
    game_draft next = game_draft_of(game);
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
    return game_commit(game, GAME_GO_BACK, -1, &next);
}

game_status game_set_bookmark(game_state *game)
{
    game_draft same = game_draft_of(game);
    return game_commit(game, GAME_BOOKMARK, game->view.cursor, &same);
}

static bool same_cells(const game_state *game, const game_cell *cells, const game_cell *others)
{
    for (int cell = 0; cell < game->puzzle.geometry.cell_count; cell++) {
        if (!game_cells_equal(&cells[cell], &others[cell]))
            return false;
    }
    return true;
}

/* Undoes moves of `past` until the cells are `wanted`, if they ever were. */
static void rewind_to(const game_state *game, game_history *past, game_draft *then,
                      const game_draft *wanted)
{
    game_history earlier = *past;
    game_draft cells = *then;
    while (game_history_undo(&earlier, cells.cells)) {
        if (same_cells(game, cells.cells, wanted->cells)) {
            *past = earlier;
            *then = cells;
            return;
        }
    }
}

game_status game_return_to_bookmark(game_state *game)
{
    game_draft then = game_draft_of(game);
    game_history past = game->history;
    while (past.made > 0) {
        game_draft after = then;
        const game_move *move = game_history_undo(&past, then.cells);
        if (move->kind == GAME_BOOKMARK && !same_cells(game, game->cells, then.cells))
            return game_commit(game, GAME_GO_BACK, move->cell, &then);
        if (move->kind == GAME_GO_BACK) /* the line that it left is given up, with its bookmarks */
            rewind_to(game, &past, &then, &after);
    }
    return GAME_UNCHANGED;
}
