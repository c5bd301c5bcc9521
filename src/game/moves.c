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

/* The cells that lack the note only because a digit stood in its way, when notes were cleaned up
 * or filled in. The latest move that bears on a cell decides. */
static void find_withheld(const game_history *history, const draft *next, int digit, int cell_count,
                          bool *is_withheld)
{
    bool is_decided[NONET_MAX_CELLS] = {false};
    for (int made = history->made; made > 0; made--) {
        const game_move *move = &history->moves[made - 1];
        for (int cell = 0; cell < cell_count && move->kind == GAME_FILL_NOTES; cell++)
            is_withheld[cell] = is_decided[cell] ? is_withheld[cell] : next->cells[cell].notes != 0;
        if (move->kind == GAME_FILL_NOTES || move->kind == GAME_CLEAR_NOTES ||
            move->kind == GAME_RESTART)
            return;
        for (int i = move->first; i < move->end; i++) {
            const game_change *change = &history->changes[i];
            bool wipes =
                move->kind == GAME_ERASE && move->cell == change->cell && !change->before.digit;
            if (is_decided[change->cell] ||
                !(wipes || nonet_has(change->before.notes & ~change->after.notes, digit)))
                continue;
            is_decided[change->cell] = true;
            is_withheld[change->cell] = move->kind == GAME_ENTER || move->kind == GAME_HINT;
        }
    }
}

/* Takes the digit out of the cell, and gives its peers back the notes that it cost them. */
static void lift_digit(const game_state *game, draft *next, int cell)
{
    const nonet_geometry *geometry = &game->puzzle.geometry;
    int digit = next->cells[cell].digit;
    if (!digit)
        return;
    write_digit(next, cell, 0, GAME_BY_PLAYER);
    nonet_grid grid = game->puzzle.givens;
    for (int each = 0; each < geometry->cell_count; each++)
        grid.cells[each] |= (uint8_t)next->cells[each].digit;
    bool is_withheld[NONET_MAX_CELLS] = {false};
    find_withheld(&game->history, next, digit, geometry->cell_count, is_withheld);
    for (int peer = 0; peer < geometry->cell_count; peer++) {
        if (is_withheld[peer] && nonet_sees(geometry, cell, peer) &&
            !nonet_has(next->cells[peer].removed | nonet_digits_seen(&grid, geometry, peer), digit))
            next->cells[peer].notes |= nonet_bit(digit);
    }
}

game_status game_enter(game_state *game, int cell, int digit, bool clean)
{
    if (game_is_given(game, cell) || game->cells[cell].digit == digit)
        return GAME_UNCHANGED;
    draft next = draft_of(game);
    lift_digit(game, &next, cell);
    write_digit(&next, cell, digit, GAME_BY_PLAYER);
    if (clean)
        clean_peers(game, &next, cell, digit);
    return commit(game, GAME_ENTER, cell, &next);
}

game_status game_erase(game_state *game, int cell)
{
    draft next = draft_of(game);
    if (next.cells[cell].digit)
        lift_digit(game, &next, cell);
    else
        next.cells[cell] = (game_cell){0};
    return commit(game, GAME_ERASE, cell, &next);
}

static void rule_out(game_cell *cell, nonet_set digits)
{
    cell->notes &= ~digits;
    cell->removed |= digits;
}

/* The cell as it was before the notes that have just been toggled there, with no move between. */
static game_cell before_toggles(const game_state *game, int cell)
{
    const game_history *history = &game->history;
    game_cell before = game->cells[cell];
    for (int i = history->made - 1; i >= 0; i--) {
        const game_move *move = &history->moves[i];
        if (move->kind != GAME_TOGGLE_NOTE || move->cell != cell ||
            move->serial <= history->opened_serial)
            break;
        before = history->changes[move->first].before;
    }
    return before;
}

game_status game_toggle_note(game_state *game, int cell, int digit)
{
    if (game_digit(game, cell))
        return GAME_UNCHANGED;
    draft next = draft_of(game);
    if (nonet_has(next.cells[cell].notes, digit)) {
        game_cell before = before_toggles(game, cell);
        next.cells[cell].notes &= ~nonet_bit(digit);
        next.cells[cell].removed |= (before.notes | before.removed) & nonet_bit(digit);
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
        lift_digit(game, &next, cell);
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
