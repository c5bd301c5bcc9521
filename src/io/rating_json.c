#include "io/rating_json.h"

json_t *io_rating_json(nonet_score score, nonet_level level)
{
    return json_pack("{s:o, s:b, s:s, s:s?}", "rating",
                     score.tenths ? json_real(score.tenths / 10.0) : json_null(), "lower_bound",
                     score.is_lower_bound, "level", nonet_level_name(level), "hardest",
                     score.hardest);
}
