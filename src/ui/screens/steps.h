/* A step on a board, a stage at a time: the nudge is stage 0, and then comes each of its parts. */
#ifndef NONET_UI_SCREENS_STEPS_H
#define NONET_UI_SCREENS_STEPS_H

#include "core/hint/explanation.h"
#include "ui/draw/scene.h"

static inline int ui_last_stage(const nonet_step *step)
{
    return nonet_part_count(step);
}

/* From hard up, a step cannot be followed without all the candidates in view. */
static inline bool ui_needs_all_notes(const nonet_step *step)
{
    return step->technique->level >= NONET_HARD && step->technique->level < NONET_UNGRADED;
}

void ui_show_candidates(ui_scene *scene, const nonet_board *board);

void ui_light_stage(ui_picture *picture, const nonet_board *board, const nonet_step *step,
                    int stage);

/* With "2/3" beside its title, where `stage_count` is 3. */
ui_message ui_stage_message(const nonet_board *board, const nonet_step *step, int stage,
                            int stage_count);

#endif
