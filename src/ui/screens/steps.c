#include "ui/screens/steps.h"

void ui_show_candidates(ui_scene *scene, const nonet_board *board)
{
    scene->notes_wanted = true;
    for (int cell = 0; cell < board->geometry->cell_count; cell++)
        scene->picture.cells[cell].notes = board->candidates[cell];
}

void ui_light_stage(ui_picture *picture, const nonet_board *board, const nonet_step *step,
                    int stage)
{
    picture->outlined = step->base;
    if (stage == 0)
        return;
    nonet_step view;
    nonet_part_view(board, step, stage - 1, &view);
    ui_picture_light(picture, board, &view);
}

ui_message ui_stage_message(const nonet_board *board, const nonet_step *step, int stage,
                            int stage_count)
{
    return (ui_message){.title = nonet_phrase_of("%s", step->technique->name),
                        .aside = nonet_phrase_of("%d/%d", stage + 1, stage_count),
                        .text = stage == 0 ? nonet_nudge(board, step)
                                           : nonet_part_text(board, step, stage - 1),
                        .tone = UI_ACCENT};
}
