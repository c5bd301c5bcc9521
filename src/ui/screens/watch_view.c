#include <inttypes.h>

#include "core/hint/explanation.h"
#include "ui/screens/steps.h"
#include "ui/screens/watch.h"

static nonet_phrase ending(const ui_model *model)
{
    return nonet_phrase_of(model->game.verdict == NONET_UNIQUE ? "Solved"
                                                               : "One of several solutions");
}

static void show_logic(const ui_model *model, ui_scene *scene)
{
    const ui_watch_state *watch = &model->watch;
    ui_scene_init(scene, model, &watch->tutor.board.givens, &watch->tutor.board.grid);
    scene->heading = nonet_phrase_of("By logic");
    ui_show_candidates(scene, &watch->tutor.board);
    if (watch->done) {
        scene->message =
            (ui_message){.title = ending(model),
                         .text = nonet_phrase_of("It took %d steps.", watch->step_count),
                         .tone = UI_GOOD};
    } else if (watch->tutor.ready) {
        const nonet_step *step = &watch->tutor.step;
        ui_light_stage(&scene->picture, &watch->tutor.board, step, ui_last_stage(step));
        scene->message = ui_stage_message(&watch->tutor.board, step, ui_last_stage(step), 0);
        if (nonet_part_count(step) > 1) /* its last sentence would make no sense alone */
            scene->message.text =
                nonet_phrase_of("%s It shows that %s.", nonet_nudge(&watch->tutor.board, step).text,
                                nonet_say_conclusion(&watch->tutor.board, step).text);
        scene->message.aside = nonet_phrase_of("step %d", watch->step_count + 1);
    }
}

static void show_last_change(const ui_watch_state *watch, ui_scene *scene)
{
    const nonet_backtracker *solver = &watch->backtracker;
    nonet_phrase cell = nonet_cell_name(solver->geometry.size, solver->cell);
    scene->picture.cursor = solver->cell;
    if (watch->last_event == NONET_BACKTRACK_TRIED) {
        scene->message.title = nonet_phrase_of(
            "Try %c in %s", nonet_symbol(solver->grid.cells[solver->cell]), cell.text);
    } else {
        scene->message.title = nonet_phrase_of("Retreat from %s", cell.text);
        scene->message.tone = UI_BAD;
        scene->picture.cells[solver->cell].digit = solver->next_digit - 1;
        ui_picture_flag(&scene->picture, solver->cell, UI_WRONG);
    }
}

static void show_backtracking(const ui_model *model, ui_scene *scene)
{
    const ui_watch_state *watch = &model->watch;
    const nonet_backtracker *solver = &watch->backtracker;
    ui_scene_init(scene, model, &watch->tutor.board.givens,
                  watch->skipped ? &watch->tutor.solution : &solver->grid);
    scene->heading = nonet_phrase_of("By backtracking");
    scene->message = (ui_message){
        .text = nonet_phrase_of(
            "Tries %" PRId64 ", retreats %" PRId64 "%s", solver->tries, solver->retreats,
            watch->skipped ? ", and still not there: the fast solver took over." : ""),
        .tone = watch->done ? UI_GOOD : UI_ACCENT};
    if (watch->done)
        scene->message.title = ending(model);
    else if (solver->cell >= 0)
        show_last_change(watch, scene);
}

void ui_compose_watch(const ui_model *model, ui_scene *scene)
{
    const ui_watch_state *watch = &model->watch;
    (watch->by_logic ? show_logic : show_backtracking)(model, scene);
    scene->picture.finished = watch->done;

    nonet_phrase faster = nonet_phrase_of("faster (%d/%d)", watch->speed + 1, UI_WATCH_SPEEDS);
    if (!watch->done) {
        scene->mode = nonet_phrase_of("%s", watch->paused ? "Paused" : "");
        ui_key_line_add_action(&scene->keys, model, UI_NOTES, watch->paused ? "go on" : "pause", 5);
        ui_key_line_add_action(&scene->keys, model, UI_RIGHT, "step", 4);
        ui_key_line_add(&scene->keys, '+', faster.text, 3);
        ui_key_line_add(&scene->keys, '-', "slower", 1);
        ui_key_line_add_action(&scene->keys, model, UI_ACCEPT, "end", 2);
    }
    ui_key_line_add_action(&scene->keys, model, UI_CANCEL, "back", 6);
}
