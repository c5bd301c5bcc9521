/* A technique's lesson, and its worked example on a board. */
#include "ui/screens/learn.h"
#include "ui/screens/page.h"
#include "ui/screens/steps.h"

ui_effects ui_open_lesson(ui_model *model, const nonet_technique *technique)
{
    game_example_of(technique, 0, &model->lesson.example);
    return ui_open(model, &ui_lesson_screen);
}

static void write_lesson(const ui_model *model, ui_prose *prose)
{
    const nonet_technique *technique = model->lesson.example.step.technique;
    ui_prose_add(prose, technique->name, UI_BOLD(UI_PLAIN));
    ui_prose_add(prose, nonet_phrase_of("  %s\n\n", nonet_level_name(technique->level)).text,
                 UI_STYLE(UI_QUIET));
    nonet_phrase paragraph;
    for (int i = 0; game_lesson_paragraph(technique, i, &paragraph); i++) {
        ui_prose_add(prose, paragraph.text, UI_STYLE(UI_PLAIN));
        ui_prose_add(prose, "\n\n", UI_STYLE(UI_PLAIN));
    }
    ui_prose_add(prose, game_lesson_terms, UI_STYLE(UI_QUIET));
}

static ui_effects update_lesson(ui_model *model, const ui_input *input)
{
    if (input->action != UI_ACCEPT && input->action != UI_NOTES)
        return ui_page_update(model, input);
    model->lesson.stage = 0;
    return ui_open(model, &ui_example_screen);
}

static const ui_page page = {"Lesson", write_lesson, "see an example"};
const ui_screen ui_lesson_screen = {.update = update_lesson, .draw = ui_page_draw, .page = &page};

bool ui_turn_stage(ui_worked_step *worked, const ui_input *input)
{
    int turn = (input->action == UI_HINT) - (input->action == UI_LESS && worked->stage > 0);
    worked->stage = ui_min(worked->stage + turn, ui_last_stage(&worked->example.step));
    return turn != 0;
}

void ui_compose_worked(const ui_model *model, const ui_worked_step *worked, ui_scene *scene)
{
    const nonet_board *board = &worked->example.board;
    const nonet_step *step = &worked->example.step;
    ui_scene_init(scene, model, &board->givens, &board->grid);
    scene->layout = model->layout == UI_WIDE ? UI_WIDE : UI_BEST_LAYOUT;
    if (!game_example_places(&worked->example))
        ui_show_candidates(scene, board);
    if (worked->stage < 0)
        return;
    ui_light_stage(&scene->picture, board, step, worked->stage);
    scene->staged = ui_message_is_empty(&scene->message);
    if (scene->staged)
        scene->message = ui_stage_message(board, step, worked->stage, ui_last_stage(step) + 1);
}

static ui_effects update_example(ui_model *model, const ui_input *input)
{
    if (input->action == UI_ACCEPT)
        return ui_start_practice(model, model->lesson.example.step.technique);
    if (input->action == UI_CANCEL || input->action == UI_LESSON)
        return ui_close(model);
    ui_turn_stage(&model->lesson, input);
    return 0;
}

static void compose_example(const ui_model *model, ui_scene *scene)
{
    const ui_worked_step *lesson = &model->lesson;
    ui_compose_worked(model, lesson, scene);
    scene->heading = nonet_phrase_of("Example");
    if (lesson->stage < ui_last_stage(&lesson->example.step))
        ui_key_line_add_action(&scene->keys, model, UI_HINT, "next", 9);
    if (lesson->stage > 0)
        ui_key_line_add_action(&scene->keys, model, UI_LESS, "previous", 1);
    ui_key_line_add_action(&scene->keys, model, UI_ACCEPT, "practise", 3);
    ui_key_line_add_action(&scene->keys, model, UI_CANCEL, "back", 4);
}

const ui_screen ui_example_screen = {.update = update_example, .compose = compose_example};
