#include "game/review.h"

#include <ctype.h>

#include "core/hint/explanation.h"

static game_mistake mistake_in(const game_cell *cell, int true_digit)
{
    if (cell->digit)
        return cell->digit == true_digit ? GAME_NO_MISTAKE : GAME_WRONG_DIGIT;
    return nonet_has(cell->removed, true_digit) ? GAME_TRUE_NOTE_REMOVED : GAME_NO_MISTAKE;
}

bool game_find_nearest(const game_state *game, const game_cell *cells, nonet_grid *nearest,
                       nonet_budget budget)
{
    nonet_grid solution = game->analysis.diagnosis.solution;
    nonet_position kept = nonet_position_of(&game->puzzle);
    nonet_solver_options options = {.limit = 1, .solutions = &solution, .keep = 1};
    for (int cell = 0; cell < game->puzzle.geometry.cell_count && game->verdict == NONET_MULTIPLE;
         cell++) {
        kept.removed[cell] =
            cells[cell].digit ? ~nonet_bit(cells[cell].digit) : cells[cell].removed;
        if (mistake_in(&cells[cell], solution.cells[cell]) == GAME_NO_MISTAKE)
            continue;
        int64_t count = nonet_is_spent(budget) ? NONET_UNDECIDED
                                               : nonet_find_solutions(&kept, &options, budget);
        if (count == NONET_UNDECIDED)
            return false;
        if (count == 0)
            kept.removed[cell] = 0;
    }
    *nearest = solution;
    return true;
}

game_review game_review_against(const game_state *game, const game_cell *cells,
                                const nonet_grid *solution)
{
    game_review review = {.solution = *solution};
    for (int cell = 0; cell < game->puzzle.geometry.cell_count && game->verdict != NONET_NONE;
         cell++) {
        review.mistakes[cell] = mistake_in(&cells[cell], solution->cells[cell]);
        review.wrong_digits += review.mistakes[cell] == GAME_WRONG_DIGIT;
        review.true_notes_removed += review.mistakes[cell] == GAME_TRUE_NOTE_REMOVED;
    }
    return review;
}

game_review game_review_of(const game_state *game)
{
    const game_analysis *analysis = &game->analysis;
    return game_review_against(game, game->cells,
                               game->verdict == NONET_MULTIPLE ? &analysis->nearest
                                                               : &analysis->diagnosis.solution);
}

nonet_phrase game_mistakes_phrase(const game_review *review)
{
    nonet_phrase said = {""};
    if (review->wrong_digits > 0)
        nonet_phrase_add(&said, "%s of your digits %s wrong", nonet_say_count(review->wrong_digits),
                         review->wrong_digits == 1 ? "is" : "are");
    if (review->true_notes_removed > 0)
        nonet_phrase_add(&said, "%syou removed the true digit from the notes of %s cell%s",
                         said.text[0] ? ", and " : "", nonet_say_count(review->true_notes_removed),
                         review->true_notes_removed == 1 ? "" : "s");
    nonet_phrase_add(&said, ".");
    said.text[0] = (char)toupper((unsigned char)said.text[0]);
    return said;
}
