#include "ui/screens/aid.h"

#include "game/moves.h"
#include "game/notes.h"
#include "ui/draw/notes_view.h"
#include "ui/screens/screens.h"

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

static ui_effects count_as_aid(ui_model *model)
{
    model->game.aided = true;
    return UI_SAVE_GAME;
}

/* A hint must show the candidates that it speaks of, even to a player who keeps no notes. */
static void make_room_for_hint(ui_model *model)
{
    const game_hint *hint = &model->play.hint;
    ui_layout layout;
    if (hint->kind != GAME_STEP_HINT ||
        !ui_layout_choose(ui_wished_layout(model), model->game.puzzle.givens.shape, model->size,
                          &layout))
        return;
    ui_picture picture;
    const nonet_tutor *tutor = &hint->tutor;
    ui_picture_init(&picture, tutor->board.puzzle, &tutor->board.grid);
    ui_light_stage(&picture, &tutor->board, &tutor->step, hint->stage);
    if (!ui_layout_shows_notes(layout.kind) &&
        (ui_needs_all_notes(&tutor->step) || !ui_lit_notes_fit(&picture, layout.across.extent))) {
        model->layout = UI_BEST_LAYOUT;
        ui_want_notes(model);
    }
}

const nonet_technique *ui_hinted_technique(const game_hint *hint)
{
    const nonet_technique *technique = hint->tutor.step.technique;
    return hint->kind == GAME_STEP_HINT && technique->level < NONET_UNGRADED ? technique : NULL;
}

void ui_think(ui_model *model)
{
    game_hint_think(&model->play.hint);
    if (model->play.hint.kind != GAME_NO_HINT)
        model->play.last_hinted = ui_hinted_technique(&model->play.hint);
    make_room_for_hint(model);
}

ui_effects ui_hint(ui_model *model)
{
    game_hint *hint = &model->play.hint;
    if (!ui_prepare_aid(model))
        return 0;
    model->play.focus.digit = 0;
    ui_effects effects = hint->kind == GAME_NO_HINT ? count_as_aid(model) : 0;
    if (hint->kind == GAME_NO_HINT)
        game_hint_start(hint, &model->game);
    else if (hint->kind != GAME_PENDING_HINT && hint->stage + 1 == game_hint_stages(hint))
        return ui_apply_hint(model);
    else if (hint->kind != GAME_PENDING_HINT)
        hint->stage++;
    ui_think(model);
    return effects;
}

ui_effects ui_hint_back(ui_model *model)
{
    model->play.hint.stage = ui_max(0, model->play.hint.stage - 1);
    return 0;
}

ui_effects ui_teach(ui_model *model)
{
    const nonet_technique *technique = model->play.last_hinted;
    return technique ? ui_open_lesson(model, technique) : ui_open(model, &ui_learn_menu);
}

ui_effects ui_apply_hint(ui_model *model)
{
    game_state *game = &model->game;
    const game_hint *hint = &model->play.hint;
    ui_think(model);
    if (hint->kind == GAME_PENDING_HINT)
        return 0;
    if (hint->kind == GAME_NO_HINT)
        return ui_say(model, "%s applies a hint once %s has shown one.",
                      ui_key_for(model, UI_ACCEPT).text, ui_key_for(model, UI_HINT).text);

    ui_announce(model, UI_GOOD, game_hint_title(hint), game_hint_outcome(hint).text);
    model->message.subtitle = nonet_phrase_of(hint->kind == GAME_STEP_HINT ? "applied" : "mended");
    game_status status = game_hint_apply(hint, game, ui_cleans_notes(model));
    if (status == GAME_MOVED && game->history.moves[game->history.made - 1].cell >= 0)
        game->view.cursor = game->history.moves[game->history.made - 1].cell;
    return ui_after_move(model, status);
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

    if (game_mistake_count(&review) == 0)
        ui_announce(model, UI_GOOD, "So far, so good", "Nothing on the board is wrong.");
    else
        ui_announce(model, UI_BAD, "Check",
                    nonet_phrase_of("%s %s goes back to before the first mistake.",
                                    game_mistakes_phrase(&review).text,
                                    ui_key_for(model, UI_GO_BACK).text)
                        .text);
    mention_clashing_notes(game, &model->message.text);
    return count_as_aid(model);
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
    ui_effects effects = count_as_aid(model);
    return effects | ui_after_move(model, status);
}

ui_effects ui_solve(ui_model *model)
{
    if (!ui_prepare_aid(model))
        return 0;
    ui_effects effects = count_as_aid(model);
    return effects | ui_after_move(model, game_solve(&model->game));
}
