#include "io/result_json.h"

#include <string.h>

#include "core/hint/level.h"
#include "game/date.h"
#include "io/document.h"

static const char *const outcome_names[GAME_OUTCOME_COUNT] = {"open", "won", "won-aided",
                                                              "given-up"};

json_t *io_result_to_json(const game_result *result)
{
    if (result->outcome == GAME_OPEN)
        return json_pack("{s:s}", "outcome", outcome_names[GAME_OPEN]);
    return json_pack("{s:s, s:I, s:s}", "outcome", outcome_names[result->outcome], "clock_ms",
                     (json_int_t)result->clock_ms, "date", game_day_text(result->day).text);
}

bool io_clock_from_json(const json_t *json, int64_t *clock_ms)
{
    *clock_ms = json_integer_value(json);
    return json_is_integer(json) && *clock_ms >= 0 && *clock_ms < INT64_MAX / 4;
}

bool io_result_from_json(const json_t *json, game_result *result)
{
    int outcome = io_index_of(json_string_value(json_object_get(json, "outcome")), outcome_names,
                              GAME_OUTCOME_COUNT);
    if (outcome < 0)
        return false;
    *result = (game_result){.outcome = (game_outcome)outcome};
    if (outcome == GAME_OPEN)
        return true;
    const char *date = json_string_value(json_object_get(json, "date"));
    return date && game_day_parse(date, &result->day) &&
           io_clock_from_json(json_object_get(json, "clock_ms"), &result->clock_ms);
}

bool io_level_from_json(const json_t *json, nonet_level *level)
{
    const char *name = json_string_value(json);
    *level = NONET_UNGRADED;
    return name && (nonet_level_parse(name, level) || strcmp(name, nonet_level_name(*level)) == 0);
}
