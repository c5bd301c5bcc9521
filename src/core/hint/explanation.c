#include "core/hint/explanation.h"

nonet_phrase nonet_nudge(const nonet_board *board, const nonet_step *step)
{
    return step->technique->engine->nudge(board, step);
}

int nonet_part_count(const nonet_step *step)
{
    return step->technique->engine->say_link ? step->link_count + 1 : 1;
}

nonet_phrase nonet_part_text(const nonet_board *board, const nonet_step *step, int part)
{
    const nonet_engine *engine = step->technique->engine;
    return part + 1 < nonet_part_count(step) ? engine->say_link(board, step, part)
                                             : engine->reason(board, step);
}

void nonet_part_view(const nonet_board *board, const nonet_step *step, int part, nonet_step *view)
{
    const nonet_engine *engine = step->technique->engine;
    nonet_step_copy(view, step);
    if (!engine->show_link)
        return;
    view->base.count = 0;
    if (part + 1 < nonet_part_count(step))
        view->mark_count = 0;
    engine->show_link(board, step, part, view);
}

void nonet_whole_text(const nonet_board *board, const nonet_step *step, nonet_buffer *out)
{
    for (int part = 0; part < nonet_part_count(step); part++) {
        nonet_buffer_put(out, part > 0 ? " " : "");
        nonet_buffer_put(out, nonet_part_text(board, step, part).text);
    }
}
