/* What the play screen says of its own accord: a welcome, a hint, a finish. */
#include "game/date.h"
#include "ui/screens/play.h"
#include "ui/screens/steps.h"

static ui_message hint_message(const game_hint *hint)
{
    int stage_count = game_hint_stages(hint) + 1;
    if (hint->kind == GAME_STEP_HINT)
        return ui_stage_message(&hint->tutor.board, &hint->tutor.step, hint->stage, stage_count);
    if (hint->kind == GAME_PENDING_HINT)
        return (ui_message){
            .title = {"Thinking"}, .text = {"This is a hard one."}, .tone = UI_ACCENT};
    return (ui_message){.title = nonet_phrase_of("%s", game_hint_title(hint)),
                        .aside = nonet_phrase_of("%d/%d", hint->stage + 1, stage_count),
                        .text = game_mistake_text(hint),
                        .tone = UI_BAD};
}

static ui_message solver_message(const ui_model *model)
{
    const game_state *game = &model->game;
    int counts[GAME_AUTHOR_COUNT] = {0};
    for (int cell = 0; cell < game->geometry.cell_count; cell++)
        counts[game->cells[cell].by]++;

    bool unique = game->verdict == NONET_UNIQUE;
    ui_message message = {.title = nonet_phrase_of(unique ? "Solved" : "Several solutions"),
                          .text = nonet_phrase_of("%s", unique ? "" : "This is one of them. "),
                          .tone = unique ? UI_GOOD : UI_ACCENT};
    nonet_phrase_add(&message.text, "Nonet filled %d (marked +)", counts[GAME_BY_SOLVER]);
    if (counts[GAME_BY_CORRECTION] > 0)
        nonet_phrase_add(&message.text, " and corrected %d (marked *)", counts[GAME_BY_CORRECTION]);
    nonet_phrase_add(&message.text, ". Press %s to take that back.",
                     ui_key_for(model, UI_UNDO).text);
    return message;
}

static ui_message finish_message(const ui_model *model)
{
    const game_state *game = &model->game;
    if (game->verdict != NONET_UNIQUE)
        return (ui_message){.title = {"Complete"},
                            .text = {"This is one of the puzzle's several solutions."},
                            .tone = UI_GOOD};
    if (game->history.made == 0)
        return (ui_message){
            .title = {"Complete"}, .text = {"Every cell is given."}, .tone = UI_GOOD};

    const char *star = model->unicode ? "★" : "*";
    ui_message message = {.title = nonet_phrase_of("%s Solved! %s", star, star), .tone = UI_GOOD};
    bool unaided = game->result.outcome == GAME_WON;
    message.text =
        nonet_phrase_of("You finished in %s, %s.",
                        game_duration_text(unaided ? game->result.clock_ms : game->clock_ms).text,
                        unaided ? "with no help" : "with some help");
    if (model->play.record_time)
        nonet_phrase_add(&message.text, " That is your best time at %s!",
                         nonet_level_name(game->level));
    if (unaided && model->statistics.streak > 1)
        nonet_phrase_add(&message.text, " You have won on %d days in a row.",
                         model->statistics.streak);
    nonet_phrase_add(&message.text, " %s deals a new game.", ui_key_for(model, UI_NEW_GAME).text);
    return message;
}

ui_message ui_standing_message(const ui_model *model)
{
    const game_state *game = &model->game;
    if (model->play.hint.kind != GAME_NO_HINT)
        return hint_message(&model->play.hint);
    if (game_is_complete(game))
        return game_shows_solution(game) ? solver_message(model) : finish_message(model);
    if (game->verdict != NONET_UNIQUE && game->history.made == 0)
        return ui_verdict_message(&game->givens);

    ui_message message = {0};
    nonet_grid grid = game_grid(game);
    if (nonet_grid_filled(&grid) == game->geometry.cell_count && game->verdict != NONET_NONE)
        message.text =
            nonet_phrase_of("The board is full, but not right yet. Press %s to see where.",
                            ui_key_for(model, UI_CHECK).text);
    else if (game->history.count == 0 && !game->view.notes_wanted && model->size.cols >= 64)
        message.text =
            nonet_phrase_of("Fill each row, column and box with the digits 1 to %c. Move "
                            "with the arrows and type a digit%s. Stuck? Press %s.",
                            nonet_symbol(game->geometry.size),
                            ui_is_large(game->givens.shape) ? " or a small letter" : "",
                            ui_key_for(model, UI_HINT).text);
    return message;
}
