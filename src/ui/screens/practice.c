/* A position where one technique is the next step. The player gives its conclusion. */
#include "ui/screens/learn.h"
#include "ui/screens/steps.h"

ui_effects ui_start_practice(ui_model *model, const nonet_technique *technique)
{
    ui_practice_state *practice = &model->practice;
    game_example_of(technique, nonet_rng_next(&model->chance), &practice->worked.example);
    practice->worked.stage = -1;
    practice->cursor = practice->worked.example.board.geometry.cell_count / 2;
    practice->answered = practice->missed = false;
    return ui_open(model, &ui_practice_screen);
}

static ui_effects accept(ui_model *model, bool was_shown)
{
    ui_practice_state *practice = &model->practice;
    const game_example *example = &practice->worked.example;
    practice->answered = true;
    practice->worked.stage = ui_last_stage(&example->step);
    ui_announce(model, UI_GOOD, "Right!",
                nonet_part_text(&example->board, &example->step, practice->worked.stage - 1).text);
    return was_shown ? 0 : UI_RECORD_PRACTICE;
}

static ui_effects answer(ui_model *model, int digit)
{
    ui_practice_state *practice = &model->practice;
    game_example *example = &practice->worked.example;
    bool was_shown = practice->answered || practice->missed || practice->worked.stage > 0;
    bool places = game_example_places(example);
    nonet_phrase cell = nonet_cell_name(example->board.geometry.size, practice->cursor);
    char symbol = nonet_symbol(digit);
    switch (game_judge(example, practice->cursor, digit)) {
    case GAME_RIGHT:
        return accept(model, was_shown);
    case GAME_TRUE_OTHERWISE:
        return ui_announce(
            model, UI_ACCENT, "Not yet",
            nonet_phrase_of("%s is indeed %s%c, but this technique does not show it.", cell.text,
                            places ? "" : "not ", symbol)
                .text);
    case GAME_FALSE:
        practice->missed = true;
        return ui_announce(
            model, UI_BAD, "No",
            nonet_phrase_of(places ? "%s is not %c." : "%s must keep its %c.", cell.text, symbol)
                .text);
    default:
        return ui_say(model, "%c is not a candidate of %s.", symbol, cell.text);
    }
}

static ui_effects update(ui_model *model, const ui_input *input)
{
    ui_practice_state *practice = &model->practice;
    const game_example *example = &practice->worked.example;
    if (ui_move_cursor(&practice->cursor, example->board.geometry.size, input) ||
        ui_turn_stage(&practice->worked, input))
        return 0;
    if (input->digit)
        return answer(model, input->digit);
    if (input->action == UI_ACCEPT)
        return ui_start_practice(model, example->step.technique);
    if (input->action == UI_LESSON)
        return ui_open_lesson(model, example->step.technique);
    if (input->action == UI_HELP)
        return ui_open(model, &ui_help_screen);
    return input->action == UI_CANCEL ? ui_close(model) : 0;
}

static void compose(const ui_model *model, ui_scene *scene)
{
    const ui_practice_state *practice = &model->practice;
    const game_example *example = &practice->worked.example;
    ui_compose_worked(model, &practice->worked, scene);
    scene->picture.cursor = practice->answered ? -1 : practice->cursor;
    scene->heading = nonet_phrase_of("Practice");
    if (ui_message_is_empty(&scene->message))
        scene->message = (ui_message){
            .title = nonet_phrase_of("%s", example->step.technique->name),
            .text = nonet_phrase_of("Find it, go to a cell, and type the digit that it %s.",
                                    game_example_places(example) ? "places" : "removes"),
            .tone = UI_ACCENT};

    if (practice->worked.stage < ui_last_stage(&example->step))
        ui_key_line_add_action(&scene->keys, model, UI_HINT,
                               practice->worked.stage < 0 ? "hint" : "more", 9);
    if (practice->worked.stage > 1)
        ui_key_line_add_action(&scene->keys, model, UI_LESS, "previous", 1);
    ui_key_line_add_action(&scene->keys, model, UI_ACCEPT, "another", 5);
    ui_key_line_add_action(&scene->keys, model, UI_LESSON, "lesson", 2);
    ui_key_line_add_action(&scene->keys, model, UI_CANCEL, "back", 4);
}

const ui_screen ui_practice_screen = {.update = update, .compose = compose};
