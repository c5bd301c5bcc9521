#include "game/hint.h"

#include "core/hint/explanation.h"
#include "game/moves.h"

void game_hint_start(game_hint *hint, const game_state *game)
{
    hint->kind = GAME_NO_HINT;
    hint->stage = 0;
    if (game->verdict == NONET_NONE || game_is_complete(game))
        return;

    nonet_position position = game_position(game);
    hint->review = game_review_of(game);
    nonet_tutor_start(&hint->tutor, &position, &hint->review.solution, game->verdict,
                      game->verdict == NONET_UNIQUE);
    hint->kind = game_mistake_count(&hint->review) > 0 ? GAME_MISTAKE_HINT : GAME_PENDING_HINT;
}

void game_hint_think(game_hint *hint)
{
    if (hint->kind == GAME_PENDING_HINT && nonet_tutor_think(&hint->tutor))
        hint->kind = GAME_STEP_HINT;
}

int game_hint_stages(const game_hint *hint)
{
    return 1 + (hint->kind == GAME_STEP_HINT ? nonet_part_count(&hint->tutor.step) : 1);
}

const char *game_hint_title(const game_hint *hint)
{
    return hint->kind == GAME_MISTAKE_HINT ? "Mistake" : hint->tutor.step.technique->name;
}

static nonet_phrase cells_with(const game_hint *hint, game_mistake mistake)
{
    int cells[NONET_MAX_CELLS];
    int count = 0;
    for (int cell = 0; cell < hint->tutor.board.geometry->cell_count; cell++) {
        if (hint->review.mistakes[cell] == mistake)
            cells[count++] = cell;
    }
    return nonet_cell_list(hint->tutor.board.geometry->size, cells, count, "and");
}

static nonet_phrase where_the_mistakes_are(const game_hint *hint)
{
    const game_review *review = &hint->review;
    nonet_phrase said = {""};
    if (review->wrong_digits > 0)
        nonet_phrase_add(&said, "%s %s wrong. ", cells_with(hint, GAME_WRONG_DIGIT).text,
                         review->wrong_digits == 1 ? "is" : "are");
    if (review->true_notes_removed > 0)
        nonet_phrase_add(&said, "The true digit was removed from the notes of %s.",
                         cells_with(hint, GAME_TRUE_NOTE_REMOVED).text);
    return said;
}

nonet_phrase game_mistake_text(const game_hint *hint)
{
    return hint->stage == 0 ? game_mistakes_phrase(&hint->review) : where_the_mistakes_are(hint);
}

game_status game_hint_apply(const game_hint *hint, game_state *game, bool clean)
{
    return hint->kind == GAME_MISTAKE_HINT ? game_fix_mistakes(game)
                                           : game_apply_step(game, &hint->tutor.step, clean);
}

nonet_phrase game_hint_outcome(const game_hint *hint)
{
    if (hint->kind == GAME_STEP_HINT)
        return nonet_phrase_of("%s.",
                               nonet_say_conclusion(&hint->tutor.board, &hint->tutor.step).text);
    nonet_phrase said = {""};
    if (hint->review.wrong_digits > 0)
        nonet_phrase_add(&said, "Erased %s. ", cells_with(hint, GAME_WRONG_DIGIT).text);
    if (hint->review.true_notes_removed > 0)
        nonet_phrase_add(&said, "Put the note back in %s.",
                         cells_with(hint, GAME_TRUE_NOTE_REMOVED).text);
    return said;
}
