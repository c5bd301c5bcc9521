#include "ui/screens/aid.h"

#include "game/moves.h"
#include "game/notes.h"
#include "game/rules_text.h"

ui_message ui_verdict_message(const game_state *game)
{
    if (!game->analysis.is_diagnosed || game->verdict == NONET_UNIQUE)
        return (ui_message){0};
    bool none = game->verdict == NONET_NONE;
    return (ui_message){.title = nonet_phrase_of(none ? "No solution" : "Several solutions"),
                        .text = nonet_phrase_of("This puzzle has %s: %s.",
                                                none ? "no solution" : "more than one solution",
                                                game->analysis.diagnosis.reason.text),
                        .tone = none ? UI_BAD : UI_ACCENT};
}

bool ui_prepare_aid(ui_model *model)
{
    if (!game_prepare_review(&model->game, model->budget))
        return false;
    if (model->game.verdict == NONET_NONE)
        model->message = ui_verdict_message(&model->game);
    return model->game.verdict != NONET_NONE;
}

ui_effects ui_count_as_aid(ui_model *model)
{
    model->game.aided = true;
    return UI_SAVE_GAME;
}

static void mention_clashing_notes(const game_state *game, nonet_phrase *text)
{
    nonet_grid grid = game_grid(game);
    int count = 0;
    int first = 0;
    for (int cell = game->puzzle.geometry.cell_count - 1; cell >= 0; cell--) {
        count += nonet_count(game_clashing_notes(game, &grid, cell));
        first = game_clashing_notes(game, &grid, cell) ? cell : first;
    }
    nonet_phrase name = nonet_cell_name(game->puzzle.geometry.size, first);
    if (count == 1)
        nonet_phrase_add(text, " A note in %s clashes with a digit.", name.text);
    else if (count > 1)
        nonet_phrase_add(text, " %d notes clash with digits, the first in %s.", count, name.text);
}

ui_effects ui_check(ui_model *model)
{
    const game_state *game = &model->game;
    if (!ui_prepare_aid(model))
        return 0;
    model->play.hint.kind = GAME_NO_HINT;
    game_review review = game_review_of(game);
    for (int cell = 0; cell < game->puzzle.geometry.cell_count; cell++)
        model->play.found_wrong[cell] =
            review.mistakes[cell] == GAME_WRONG_DIGIT ? game->cells[cell].digit : 0;

    nonet_phrase violation = game_say_violation(game);
    nonet_phrase broken = {""};
    if (violation.text[0] && !nonet_is_classic(&game->puzzle))
        broken = nonet_phrase_of("%s ", game_as_sentence(violation.text).text);
    if (game_mistake_count(&review) == 0)
        ui_announce(model, UI_GOOD, "So far, so good", "Nothing on the board is wrong.");
    else
        ui_announce(model, UI_BAD, "Check",
                    nonet_phrase_of("%s%s %s goes back to before the first mistake.", broken.text,
                                    game_mistakes_phrase(&review).text,
                                    ui_key_for(model, UI_GO_BACK).text)
                        .text);
    mention_clashing_notes(game, &model->message.text);
    return ui_count_as_aid(model);
}

ui_effects ui_go_back(ui_model *model)
{
    if (!ui_prepare_aid(model))
        return 0;
    game_status status = game_go_back(&model->game, model->budget);
    if (status == GAME_CANCELLED)
        return 0;
    if (status == GAME_UNCHANGED)
        ui_announce(model, UI_GOOD, "So far, so good", "There is no mistake to go back from.");
    else
        ui_say(model, "This is the last correct position. Press %s to return to where you were.",
               ui_key_for(model, UI_UNDO).text);
    ui_effects effects = ui_count_as_aid(model);
    return effects | ui_after_move(model, status);
}

ui_effects ui_solve(ui_model *model)
{
    if (!ui_prepare_aid(model))
        return 0;
    ui_effects effects = ui_count_as_aid(model);
    return effects | ui_after_move(model, game_solve(&model->game));
}
