#include "io/answer_json.h"

#include "core/hint/explanation.h"
#include "core/hint/level.h"

/* Such as ["r1c2-3", "r1c2-7"]. */
static json_t *conclusions(const nonet_board *board, const nonet_step *step, nonet_role role,
                           char sign)
{
    json_t *list = json_array();
    for (int cell = 0; cell < board->geometry->cell_count; cell++) {
        FOR_EACH_BIT (digit, nonet_step_digits(step, role, cell)) {
            nonet_phrase name = nonet_cell_name(board->geometry->size, cell);
            json_array_append_new(list, json_sprintf("%s%c%d", name.text, sign, digit));
        }
    }
    return list;
}

static json_t *whole_text(const nonet_board *board, const nonet_step *step)
{
    nonet_buffer text = {0};
    nonet_whole_text(board, step, &text);
    json_t *json = text.failed ? NULL : json_string(nonet_buffer_text(&text));
    nonet_buffer_free(&text);
    return json;
}

json_t *io_step_json(const nonet_board *board, const nonet_step *step)
{
    return json_pack("{s:s, s:s, s:o, s:o, s:o}", "technique", step->technique->id, "level",
                     nonet_level_name(step->technique->level), "place",
                     conclusions(board, step, NONET_PLACE, '='), "eliminate",
                     conclusions(board, step, NONET_ELIMINATE, '-'), "text",
                     whole_text(board, step));
}

json_t *io_rating_json(nonet_explainer_rating rating, nonet_level level)
{
    return json_pack("{s:o, s:b, s:s, s:s?}", "rating",
                     rating.tenths ? json_real(rating.tenths / 10.0) : json_null(), "lower_bound",
                     rating.is_lower_bound, "level", nonet_level_name(level), "hardest",
                     rating.hardest);
}
